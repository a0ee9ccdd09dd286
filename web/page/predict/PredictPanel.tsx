import "./predict.css";
import { words } from "../../state/language.ts";
import { tree } from "../../state/tree.ts";
import { Segmented } from "../controls/fields.tsx";
import { Game } from "./Game.tsx";
import { LessonBanner } from "./LessonBanner.tsx";
import { ManyCases } from "./ManyCases.tsx";
import { OneCase } from "./OneCase.tsx";
import { predictView } from "./view.ts";

const views = { oneCase: OneCase, manyCases: ManyCases, game: Game };

export function PredictPanel() {
  if (!tree.value) return null;
  const { predict: say, game } = words.value;
  const name = predictView.value ?? (tree.value.summary.unlabelledRows ? "manyCases" : "oneCase");
  const View = views[name];
  return (
    <div class="working">
      <div class="working-bar">
        <Segmented<keyof typeof views>
          label={say.views}
          value={name}
          options={[
            { value: "oneCase", label: say.oneCase },
            { value: "manyCases", label: say.manyCases },
            { value: "game", label: game.title },
          ]}
          onChange={(next) => {
            predictView.value = next;
          }}
        />
      </div>
      <LessonBanner tree={tree.value} />
      <View tree={tree.value} />
    </div>
  );
}
