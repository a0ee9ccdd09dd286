// Other sites share the origin, hence the prefix. Storage may be forbidden or full.

const OWN = "id3-lab:project";
const VISIT = "id3-lab:visit";

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function store(area: () => Storage, key: string, text: string): boolean {
  const isStored = attempt(() => {
    area().setItem(key, text);
    return true;
  });
  return isStored ?? false;
}

/** The user's own project. */
export const readOwn = () => attempt(() => localStorage.getItem(OWN)) ?? undefined;
export const storeOwn = (project: string) => store(() => localStorage, OWN, project);

/** What the user has made of a link's project. It lasts as long as the tab. */
export function readVisit(fragment: string): string | undefined {
  const stored = attempt(() => sessionStorage.getItem(VISIT));
  return stored?.startsWith(`${fragment}\n`) ? stored.slice(fragment.length + 1) : undefined;
}

export const storeVisit = (fragment: string, project: string) =>
  store(() => sessionStorage, VISIT, `${fragment}\n${project}`);
