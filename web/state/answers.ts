import { effect, type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { WorkerStopped } from "../worker/client.ts";
import { liveTree, type Tree } from "./tree.ts";

/** Signals that a question reads before its first `await` make it be asked again. */
export type Question<Value> = (tree: Tree) => Value | Promise<Value>;

export interface Answer<Value> {
  /** The last answer, kept while the next is on its way. */
  value?: Value;
  error?: unknown;
  /** The tree that it is about. */
  tree?: Tree;
}

/** Keeps `answer` up to date with the tree, dropping replies that a newer question overtook. */
export function keepAnswered<Value>(answer: Signal<Answer<Value>>, question: Question<Value>) {
  return effect(() => {
    const tree = liveTree.value;
    if (!tree) return;
    let isWanted = true;
    const settle = (result: Answer<Value>) => {
      if (isWanted && !(result.error instanceof WorkerStopped)) answer.value = { ...result, tree };
    };
    (async () => question(tree))().then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
    return () => {
      isWanted = false;
    };
  });
}

/** Asks the core about the current tree, and again when it, a signal or an input changes. */
export function useAnswer<Value>(question: Question<Value>, inputs: unknown[] = []): Answer<Value> {
  const answer = useSignal<Answer<Value>>({});
  useLayoutEffect(() => keepAnswered(answer, question), inputs);
  return answer.value;
}
