// Where each rule stands in the Settings menu, and when it has any effect.
import type { TreeSummary } from "../../../wasm/lab.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { RuleName, Rules } from "../../settings/rules.ts";

export type Group = keyof Catalogue["menus"]["groups"];

/** Each rule's group, or false where it would change nothing for this table under these rules. */
export function ruleGroups(
  rules: Rules,
  tree: TreeSummary | undefined,
): Record<RuleName, Group | false> {
  const attributes = tree?.attributes ?? [];
  const isRegression = tree?.isRegression ?? false;
  const hasNumbers = attributes.some(({ isNumeric }) => isNumeric);
  const hasCategories = attributes.some(({ isNumeric }) => !isNumeric);
  const usesRatio = !isRegression && rules.criterion === "gainRatio";
  const usesEntropy = usesRatio || (!isRegression && rules.criterion === "gain");
  const filtersGains = usesRatio && rules.averageGainFilter;
  const isPessimistic = rules.pruner === "pessimistic";
  const isCostComplexity = rules.pruner === "costComplexity";
  const isEntropyCost = rules.pruner === "entropyCost";
  return {
    decimals: "figures",
    roundEachStep: "figures",
    logBase: (usesEntropy || isEntropyCost) && "figures",
    notation: "figures",

    criterion: !isRegression && "splitting",
    regressionCriterion: isRegression && "splitting",
    averageGainFilter: usesRatio && "splitting",
    categorySplit: hasCategories && "splitting",
    emptyBranch: hasCategories && rules.categorySplit === "perValue" && "splitting",
    thresholdsTried: hasNumbers && !isRegression && "splitting",
    thresholdPlace: hasNumbers && "splitting",

    minRows: "stopping",
    minGain: "stopping",
    maxDepth: "stopping",
    maxLeaves: "stopping",
    minSquaredError: isRegression && "stopping",
    minVariation: isRegression && "stopping",
    stopAtZeroGain: "stopping",

    pruner: "pruning",
    confidence: isPessimistic && "pruning",
    subtreeRaising: isPessimistic && "pruning",
    alphaChoice: isCostComplexity && "pruning",
    alpha: (isEntropyCost || (isCostComplexity && rules.alphaChoice === "given")) && "pruning",
    folds: isCostComplexity && rules.alphaChoice === "crossValidation" && "pruning",
    collapse: !isRegression && "pruning",

    minBranchRows: "fine",
    minCutShare: hasNumbers && "fine",
    minValueGap: hasNumbers && "fine",
    chargeThresholds: hasNumbers && usesEntropy && "fine",
    averageGainSlack: filtersGains && "fine",
    manyValuesShare: filtersGains && hasCategories && "fine",
    missingAsBranch: usesRatio && attributes.some(({ hasMissing }) => hasMissing) && "fine",
    pruningSlack: isPessimistic && "fine",
    tolerance: "fine",
  };
}
