import type { Catalogue } from "../index.ts";

export const animals: Catalogue["animals"] = {
  target: "動物",
  yes: "是",
  no: "否",
  questions: {
    fur: "有毛皮嗎？",
    flies: "會飛嗎？",
    swims: "常在水裡嗎？",
    hunts: "會獵食嗎？",
    farm: "養在農場嗎？",
    feathers: "有羽毛嗎？",
  },
  names: {
    tiger: "老虎",
    sheep: "綿羊",
    panda: "貓熊",
    otter: "水獺",
    bat: "蝙蝠",
    owl: "貓頭鷹",
    duck: "鴨子",
    hen: "母雞",
    penguin: "企鵝",
    shark: "鯊魚",
    snake: "蛇",
    snail: "蝸牛",
  },
};
