import type { Catalogue } from "../index.ts";

export const animals: Catalogue["animals"] = {
  target: "hewan",
  yes: "ya",
  no: "tidak",
  questions: {
    fur: "Berambut?",
    flies: "Bisa terbang?",
    swims: "Sering di air?",
    hunts: "Berburu?",
    farm: "Diternakkan?",
    feathers: "Berbulu unggas?",
  },
  names: {
    tiger: "harimau",
    sheep: "domba",
    panda: "panda",
    otter: "berang-berang",
    bat: "kelelawar",
    owl: "burung hantu",
    duck: "bebek",
    hen: "ayam",
    penguin: "penguin",
    shark: "hiu",
    snake: "ular",
    snail: "siput",
  },
};
