export const page = {
  title: "ID3 Lab: decision trees, worked out step by step",
  close: "Close",
  dismiss: "Dismiss",
  loading: "Loading…",
  loadFailed: "This part could not be loaded. Check the connection, then reload the page.",
  unexpected: (detail: string) => `Something went wrong in ID3 Lab itself: ${detail}`,
  language: "Language",
  table: "Table",
  panels: "Ways to study the tree",
  working: "Working",
};
