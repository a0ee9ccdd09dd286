export type ProjectProblem =
  "damaged" | "notAProject" | "newer" | "tooLarge" | "linkCut" | "linkTooLarge";

/** Its message is its problem, because only the name and the message get out of the worker. */
export class ProjectError extends Error {
  override name = "ProjectError";

  constructor(problem: ProjectProblem) {
    super(problem);
  }
}

export const problemOf = (error: unknown) =>
  error instanceof Error && error.name === "ProjectError"
    ? (error.message as ProjectProblem)
    : undefined;
