#include "core/table/read/reader.hpp"

#include "core/table/text.hpp"

namespace id3 {
namespace {

/// The form is chosen by this much of the text.
constexpr std::size_t startBytes = std::size_t{1} << 20U;

} // namespace

Reader::Reader(ReadOptions options, Strings knownNames)
    : options_(std::move(options)), knownNames_(std::move(knownNames)) {}

void Reader::feed(std::string_view bytes) {
  pending_ += bytes;
  if (scanner_ || pending_.size() >= startBytes) {
    scan(false);
  }
}

Sheet Reader::finish() {
  scan(true);
  return builder_->finish();
}

void Reader::start(std::string_view text) {
  if (contains(text, std::string_view("\0", 1))) {
    throw refusal(RefusalCode::notText);
  }
  Choice choice = chooseForm(text, options_);
  scanner_ = std::move(choice.scanner);
  builder_ =
      std::make_unique<SheetBuilder>(choice.layout, FrameHints{{}, options_.header, knownNames_});
}

void Reader::scan(bool last) {
  if (!scanner_ && pending_.starts_with("\uFEFF")) {
    pending_.erase(0, 3);
  }
  const std::size_t size = pending_.size();
  pending_.append(scanPadding, ' ');
  const std::string_view text(pending_.data(), size);
  if (!scanner_) {
    start(text.substr(0, startBytes - 3));
  }
  const std::size_t taken = scanner_->scan(text, last, *builder_);
  pending_.resize(size);
  pending_.erase(0, taken);
}

} // namespace id3
