#include "core/evaluate/evaluation.hpp"
#include "core/evaluate/gain_shares.hpp"
#include "core/evaluate/regions.hpp"
#include "wasm/bind/areas.hpp"

namespace id3::wasm {

struct RunningEvaluation {
  /// Once the tree is replaced, the evaluation's rows may be gone too.
  std::weak_ptr<Study> study;
  bool usesTestTable = false;
  Evaluation evaluation;
};

namespace {

RunningEvaluation& running(Lab& lab) {
  if (!lab.evaluation || lab.evaluation->study.expired()) {
    throw Refusal{RefusalCode::noTree, {}};
  }
  return *lab.evaluation;
}

std::uint32_t continueEvaluation(Lab& lab) {
  auto& [study, usesTestTable, evaluation] = running(lab);
  const TableSlot slot = usesTestTable ? TableSlot::test : TableSlot::validation;
  if (evaluation.roundsLeft() > 0) {
    evaluation.runRound(lab.grown(), lab.has(slot) ? &lab.usable(slot) : nullptr);
  }
  return evaluation.roundsLeft();
}

/// Runs the first round. Like `continueEvaluation`, it returns how many are left.
std::uint32_t beginEvaluation(Lab& lab, const Plan& plan) {
  lab.evaluation = std::make_shared<RunningEvaluation>(
      RunningEvaluation{lab.study, plan.method == Method::test, {lab.grown(), plan}});
  return continueEvaluation(lab);
}

Report evaluationReport(Lab& lab, std::uint32_t maxClasses, std::uint32_t maxRows) {
  return running(lab).evaluation.report(maxClasses, maxRows);
}

Packed<std::uint32_t> confusionRows(Lab& lab, Code actual, std::optional<Code> predicted) {
  return {running(lab).evaluation.rowsOf(actual, predicted)};
}

std::vector<GainShare> sharesOfGain(Lab& lab) {
  return gainShares(lab.grown());
}

Plane decisionRegions(Lab& lab, std::uint32_t xColumn, std::uint32_t yColumn, std::uint32_t limit) {
  return planeOf(lab.grown(), xColumn, yColumn, limit);
}

void declareScores() {
  Record<ClassScore>("ClassScore")
      .field("classIndex", &ClassScore::classIndex)
      .field("label", &ClassScore::label)
      .field("truePositives", &ClassScore::truePositives)
      .field("falsePositives", &ClassScore::falsePositives)
      .field("falseNegatives", &ClassScore::falseNegatives)
      .field("actual", &ClassScore::actual)
      .field("predicted", &ClassScore::predicted)
      .field("precision", &ClassScore::precision)
      .field("recall", &ClassScore::recall)
      .field("f1", &ClassScore::f1)
      .field("takenFor", &ClassScore::takenFor);
  Record<Averages>("Averages")
      .field("precision", &Averages::precision)
      .field("recall", &Averages::recall)
      .field("f1", &Averages::f1);
  Record<Confusion>("Confusion")
      .field("total", &Confusion::total)
      .field("correct", &Confusion::correct)
      .field("unanswered", &Confusion::unanswered)
      .field("accuracy", &Confusion::accuracy)
      .field("classes", &Confusion::classes)
      .field("omittedClasses", &Confusion::omittedClasses)
      .field("macro", &Confusion::macro)
      .field("weighted", &Confusion::weighted);
  Record<Residual>("Residual")
      .field("row", &Residual::row)
      .field("weight", &Residual::weight)
      .field("actual", &Residual::actual)
      .field("predicted", &Residual::predicted)
      .field("error", &Residual::error);
  Record<Residuals>("Residuals")
      .field("total", &Residuals::total)
      .field("squaredError", &Residuals::squaredError)
      .field("absoluteError", &Residuals::absoluteError)
      .field("rmse", &Residuals::rmse)
      .field("mae", &Residuals::mae)
      .field("rows", &Residuals::rows);
}

void declareReport() {
  enumeration<Method>("training test holdOut crossValidation");
  Record<Plan>("EvaluationPlan")
      .field("method", &Plan::method)
      .field("share", &Plan::share)
      .field("folds", &Plan::folds)
      .field("seed", &Plan::seed)
      .field("overrides", &Plan::overrides);
  Record<Round>("Round")
      .field("trainingRows", &Round::trainingRows)
      .field("testRows", &Round::testRows)
      .field("score", &Round::score);
  Record<DepthPoint>("DepthPoint")
      .field("depth", &DepthPoint::depth)
      .field("training", &DepthPoint::training)
      .field("test", &DepthPoint::test);
  Record<Report>("Report")
      .field("rounds", &Report::rounds)
      .field("confusion", &Report::confusion)
      .field("residuals", &Report::residuals)
      .field("depths", &Report::depths);
}

void declarePictures() {
  Record<GainShare>("GainShare")
      .field("column", &GainShare::column)
      .field("splits", &GainShare::splits)
      .field("share", &GainShare::share);
  Record<Region>("Region")
      .field("node", &Region::node)
      .field("left", &Region::left)
      .field("right", &Region::right)
      .field("bottom", &Region::bottom)
      .field("top", &Region::top)
      .field("value", &Region::value);
  Record<PlanePoint>("PlanePoint")
      .field("x", &PlanePoint::x)
      .field("y", &PlanePoint::y)
      .field("value", &PlanePoint::value);
  Record<Plane>("Plane")
      .field("regions", &Plane::regions)
      .field("isSlice", &Plane::isSlice)
      .field("isCoarse", &Plane::isCoarse)
      .field("points", &Plane::points)
      .field("pointCount", &Plane::pointCount);
}

} // namespace

void bindEvaluate(Methods& methods) {
  declareScores();
  declareReport();
  declarePictures();
  methods.add<beginEvaluation>("beginEvaluation(plan)")
      .add<continueEvaluation>("continueEvaluation()")
      .add<evaluationReport>("evaluationReport(maxClasses, maxRows)")
      .add<confusionRows>("confusionRows(actual, predicted)")
      .add<sharesOfGain>("gainShares()")
      .add<decisionRegions>("decisionRegions(xColumn, yColumn, limit)");
}

} // namespace id3::wasm
