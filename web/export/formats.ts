// The files that the page and the command both write. Each renderer is loaded when first used.

import type { Extent } from "./coverage.ts";
import type { ExportRequest } from "./request.ts";

export interface FileFormat {
  extension: string;
  mediaType: string;
  extent: Extent;
  render(request: ExportRequest): Promise<string | Uint8Array>;
}

const OFFICE = "application/vnd.openxmlformats-officedocument";

const report = async (request: ExportRequest) => (await import("./report.ts")).buildReport(request);

export const FILE_FORMATS = {
  docx: {
    extension: "docx",
    mediaType: `${OFFICE}.wordprocessingml.document`,
    extent: "working",
    render: async (request) => (await import("./word/file.ts")).wordFile(await report(request)),
  },
  xlsx: {
    extension: "xlsx",
    mediaType: `${OFFICE}.spreadsheetml.sheet`,
    extent: "workbook",
    render: async (request) => (await import("./excel/file.ts")).excelFile(request),
  },
  html: {
    extension: "html",
    mediaType: "text/html",
    extent: "working",
    render: async (request) => (await import("./html/file.ts")).reportFile(await report(request)),
  },
  markdown: {
    extension: "md",
    mediaType: "text/markdown",
    extent: "working",
    render: async (request) => (await import("./markdown.ts")).markdownText(await report(request)),
  },
  latex: {
    extension: "tex",
    mediaType: "application/x-tex",
    extent: "working",
    render: async (request) => (await import("./latex/file.ts")).latexFile(await report(request)),
  },
  svg: {
    extension: "svg",
    mediaType: "image/svg+xml",
    extent: "vector",
    render: async (request) =>
      (await (await import("./svg.ts")).treePicture(request, "vector")).svg,
  },
  dot: {
    extension: "dot",
    mediaType: "text/vnd.graphviz",
    extent: "vector",
    render: async (request) => (await import("./dot.ts")).dotText(request),
  },
} satisfies Record<string, FileFormat>;
