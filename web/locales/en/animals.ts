/** The table for twenty questions. It is played, not checked against a book, so it is translated. */
export const animals = {
  target: "animal",
  yes: "yes",
  no: "no",
  questions: {
    fur: "Has fur?",
    flies: "Flies?",
    swims: "Often in water?",
    hunts: "Hunts?",
    farm: "On a farm?",
    feathers: "Has feathers?",
  },
  names: {
    tiger: "tiger",
    sheep: "sheep",
    panda: "panda",
    otter: "otter",
    bat: "bat",
    owl: "owl",
    duck: "duck",
    hen: "hen",
    penguin: "penguin",
    shark: "shark",
    snake: "snake",
    snail: "snail",
  },
};
