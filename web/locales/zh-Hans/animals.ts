import type { Catalogue } from "../index.ts";

export const animals: Catalogue["animals"] = {
  target: "动物",
  yes: "是",
  no: "否",
  questions: {
    fur: "有皮毛吗？",
    flies: "会飞吗？",
    swims: "常在水里吗？",
    hunts: "会捕猎吗？",
    farm: "农场里养吗？",
    feathers: "有羽毛吗？",
  },
  names: {
    tiger: "老虎",
    sheep: "绵羊",
    panda: "熊猫",
    otter: "水獭",
    bat: "蝙蝠",
    owl: "猫头鹰",
    duck: "鸭子",
    hen: "母鸡",
    penguin: "企鹅",
    shark: "鲨鱼",
    snake: "蛇",
    snail: "蜗牛",
  },
};
