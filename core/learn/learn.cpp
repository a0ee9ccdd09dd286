#include "core/learn/learn.hpp"

#include "core/learn/prune/held_out.hpp"
#include "core/learn/prune/pruners.hpp"

namespace id3 {
namespace {

std::optional<PruningObstacle> obstacleTo(const Options& options, const TrainingSet& data,
                                          const Table* validation) {
  const Pruner pruner = options.pruner;
  if (data.isRegression() && (pruner == Pruner::pessimistic || pruner == Pruner::entropyCost)) {
    return PruningObstacle::needsClasses;
  }
  const bool needsRows =
      pruner == Pruner::validationBefore || pruner == Pruner::validationAfter ||
      (pruner == Pruner::costComplexity && options.alphaChoice == AlphaChoice::validation);
  if (needsRows && (validation == nullptr || labelledRows(*validation).empty())) {
    return PruningObstacle::needsValidationRows;
  }
  return std::nullopt;
}

} // namespace

Model learn(const TrainingSet& data, const Options& options, std::span<const Override> overrides,
            const Table* validation) {
  checkOptions(options);
  Model model{grow(data, options, overrides), {}, obstacleTo(options, data, validation), {}};
  Tree& tree = model.tree;
  const Pruner pruner = model.obstacle ? Pruner::none : options.pruner;
  // This pruner stands for a part of growth, so a collapse sees only the splits that it allows.
  if (pruner == Pruner::validationBefore) {
    stopByValidation(tree, options, *validation, model.cuts);
  }
  if (options.collapse && !data.isRegression()) {
    collapse(tree, options, model.cuts);
  }
  switch (pruner) {
  case Pruner::none:
  case Pruner::validationBefore:
    break;
  case Pruner::pessimistic:
    prunePessimistically(tree, data, options, model.cuts);
    break;
  case Pruner::costComplexity:
    model.alpha = pruneByCostComplexity(tree, data, options, overrides, validation, model.cuts);
    break;
  case Pruner::entropyCost:
    pruneByEntropyCost(tree, options, model.cuts);
    break;
  case Pruner::validationAfter:
    pruneByValidation(tree, options, *validation, model.cuts);
    break;
  }
  for (OverrideResult& result : model.overrides) {
    if (result.node && !tree.isAttached(*result.node)) {
      result.node.reset();
    }
  }
  return model;
}

} // namespace id3
