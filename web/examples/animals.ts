import type { Catalogue } from "../locales/index.ts";
import type { Columns } from "./tables.ts";

type Words = Catalogue["animals"];
type Trait = keyof Words["questions"];

const TRAITS: Record<keyof Words["names"], Trait[]> = {
  bat: ["fur", "flies", "hunts"],
  tiger: ["fur", "hunts"],
  sheep: ["fur", "farm"],
  panda: ["fur"],
  otter: ["fur", "swims", "hunts"],
  owl: ["flies", "hunts", "feathers"],
  duck: ["flies", "swims", "farm", "feathers"],
  hen: ["farm", "feathers"],
  penguin: ["swims", "hunts", "feathers"],
  shark: ["swims", "hunts"],
  snake: ["hunts"],
  snail: [],
};

/** One row for each animal, and no two alike. */
export function animalTable({ target, yes, no, questions, names }: Words): Columns {
  const animals = Object.keys(TRAITS) as (keyof typeof TRAITS)[];
  const answers = (trait: Trait) =>
    animals.map((name) => (TRAITS[name].includes(trait) ? yes : no));
  const traits = Object.keys(questions) as Trait[];
  return {
    ...Object.fromEntries(traits.map((trait) => [questions[trait], answers(trait)])),
    [target]: animals.map((name) => names[name]),
  };
}
