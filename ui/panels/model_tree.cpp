#include "ui/panels/model_tree.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/icons.h"
#include "ui/panels/wording.h"
#include "ui/session/session.h"

namespace clashpoint {

ModelTree::ModelTree(Session& session, QObject* parent) : QAbstractItemModel(parent), session_(session) {
  // Until the new shapes are ready, the old ones must not give out part numbers.
  connect(&session.document.stage, &Stage::renumbered, this, [this] {
    std::vector<Branch> bare;
    for (const ProjectModel& model : session_.project->models) bare.push_back({model.key});
    show(std::move(bare));
    rebuild();
  });
  connect(&session.project, &CurrentProject::changed, this, [this](const Project& before) {
    if (before.models != session_.project->models) rebuild();
  });
}

QModelIndex ModelTree::index(int row, int column, const QModelIndex& parent) const {
  if (row < 0 || row >= rowCount(parent)) return {};
  if (!parent.isValid()) return createIndex(row, column, firstIds_[row + 1] - 1);
  const Item above = itemAt(parent);
  return indexAt(&above.branch - branches_.data(), above.branch.shape->child(above.node, row), column);
}

QModelIndex ModelTree::parent(const QModelIndex& index) const {
  if (!index.isValid()) return {};
  const Item item = itemAt(index);
  if (item.isModel) return {};
  return indexAt(&item.branch - branches_.data(), item.branch.shape->parent(item.node), 0);
}

int ModelTree::rowCount(const QModelIndex& parent) const {
  if (!parent.isValid()) return static_cast<int>(branches_.size());
  const Item item = itemAt(parent);
  return item.branch.shape && parent.column() == kName ? item.branch.shape->childCount(item.node) : 0;
}

QVariant ModelTree::data(const QModelIndex& index, int role) const {
  if (index.column() == kEye) {
    if (role == Qt::ToolTipRole) return tr("Show or hide. Hidden parts are still checked.");
    return role == Qt::DecorationRole ? eyeOf(index) : QVariant();
  }
  return itemAt(index).isModel ? modelData(index, role) : nodeData(index, role);
}

void ModelTree::setSearch(const QString& search) {
  search_ = search;
  rebuild();
}

const ProjectModel* ModelTree::modelOf(const QModelIndex& index) const {
  return index.isValid() ? session_.project.model(itemAt(index).branch.key) : nullptr;
}

std::pair<PartId, PartId> ModelTree::partsOf(const QModelIndex& index) const {
  const Item item = itemAt(index);
  if (!item.branch.shape) return {};
  const auto [first, end] = item.branch.shape->parts(item.node);
  return {item.branch.firstPart + first, item.branch.firstPart + end};
}

QModelIndex ModelTree::indexOf(PartId part) const {
  const Scene& scene = session_.document.stage.scene();
  const std::uint32_t node = scene.part(part).node;
  for (std::size_t branch = 0; branch < branches_.size(); ++branch) {
    const auto& shape = branches_[branch].shape;
    if (shape && &shape->model() == &scene.modelOf(part) && shape->parent(node) != kNoIndex) {
      return indexAt(branch, node, kName);
    }
  }
  return {};
}

void ModelTree::rebuild() {
  task_.start([this, models = session_.project->models, plan = session_.checker.stagePlan(),
               search = search_](const Progress& progress) {
    std::vector<Branch> branches;
    for (const ProjectModel& model : models) {
      Branch& branch = branches.emplace_back(Branch{model.key});
      for (std::size_t staged = 0; staged < plan.scene().models().size(); ++staged) {
        if (plan.entryOf(staged).key != model.key) continue;
        progress.throwIfCancelled();
        branch.shape = std::make_shared<TreeShape>(plan.scene().models()[staged], search);
        branch.firstPart = plan.scene().firstPart(staged);
      }
    }
    return [this, branches] { show(branches); };
  });
}

void ModelTree::show(std::vector<Branch> branches) {
  beginResetModel();
  branches_ = std::move(branches);
  firstIds_ = {0};
  for (const Branch& branch : branches_) {
    firstIds_.push_back(firstIds_.back() + 1 + (branch.shape ? branch.shape->root() : 0));
  }
  endResetModel();
}

ModelTree::Item ModelTree::itemAt(const QModelIndex& index) const {
  const auto next = std::ranges::upper_bound(firstIds_, index.internalId());
  return {branches_[next - firstIds_.begin() - 1], static_cast<std::uint32_t>(index.internalId() - next[-1]),
          index.internalId() + 1 == *next};
}

QModelIndex ModelTree::indexAt(std::size_t branch, std::uint32_t node, int column) const {
  const TreeShape& shape = *branches_[branch].shape;
  return createIndex(node == shape.root() ? static_cast<int>(branch) : shape.row(node), column,
                     firstIds_[branch] + node);
}

QVariant ModelTree::modelData(const QModelIndex& index, int role) const {
  const ProjectModel* entry = modelOf(index);
  if (entry == nullptr) return {};
  const Model* model = entry->loaded.get();
  const bool reading = session_.loader.isReading(entry->key);
  const bool missing = model == nullptr && !reading;
  const bool assumed = model != nullptr && model->assumedUnit;
  const ThemeColours& colours = session_.document.appearance.colours();

  if (role == Qt::ToolTipRole) {
    QStringList lines{pathText(entry->path), qt(entry->failure)};
    if (model != nullptr) lines << Wording::parts(model->parts.size());
    if (assumed) lines << tr("Its lengths are taken as %1.").arg(qt(symbol(*model->assumedUnit)));
    lines.removeAll(QString());
    return plainToolTip(lines.join('\n'));
  }
  if (role == Qt::DisplayRole) return model != nullptr ? qt(model->name) : pathText(entry->path.filename());
  if (role == Qt::DecorationRole) {
    const bool doubtful = missing || (model != nullptr && (model->tooCoarse() || !model->skipped.empty()));
    return doubtful ? themedIcon("warning", colours.tooClose) : themedIcon("model");
  }
  if (role == kNoteColourRole) return missing ? colours.clash : colours.mutedText;
  if (role != kNoteRole) return {};
  if (reading) return tr("reading");
  if (missing) return tr("not read");
  return assumed ? tr("in %1").arg(qt(symbol(*model->assumedUnit))) : QStringLiteral("%L1").arg(model->parts.size());
}

QVariant ModelTree::nodeData(const QModelIndex& index, int role) const {
  const Item item = itemAt(index);
  const Node& node = item.branch.shape->model().nodes[item.node];
  const auto [first, end] = partsOf(index);
  const Document& document = session_.document;
  const ThemeColours& colours = document.appearance.colours();
  if (role == Qt::ToolTipRole) return plainToolTip((qt(node.name) + '\n' + qt(node.type)).trimmed());
  if (role == Qt::DisplayRole) return qt(node.name.empty() ? node.type : node.name);
  if (role == Qt::ForegroundRole) {
    return document.visibility.hiddenCount(first, end) == end - first ? colours.mutedText : QVariant();
  }
  const bool isLeaf = node.part != kNoIndex && end - first == 1;
  const auto state = static_cast<std::size_t>(isLeaf ? document.highlights.state(first) : PartState::Clear);
  if (role == kNoteColourRole) return std::array{colours.mutedText, colours.tooClose, colours.clash}[state];
  if (role != kNoteRole) return {};
  return isLeaf ? std::array{QString(), QStringLiteral("○"), QStringLiteral("●")}[state]
                : QStringLiteral("%L1").arg(end - first);
}

QIcon ModelTree::eyeOf(const QModelIndex& index) const {
  const auto [first, end] = partsOf(index);
  if (first == end) return {};
  const std::size_t hidden = session_.document.visibility.hiddenCount(first, end);
  return themedIcon(hidden == 0             ? "shown"
                    : hidden == end - first ? "hidden"
                                            : "partly-shown",
                    session_.document.appearance.colours().mutedText);
}

}  // namespace clashpoint
