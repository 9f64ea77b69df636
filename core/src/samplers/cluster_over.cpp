// Cluster-based oversampling. Jo and Japkowicz (2004), "Class Imbalances versus Small Disjuncts".
#include <algorithm>
#include <skewlab/neighbors/clusters.hpp>

#include "planning.hpp"

namespace skewlab {
namespace {

std::vector<Group> clustersOf(const Dataset& data, Label label, int k, const Random& random, Plan& plan) {
  const Rows rows = rowsOf(data.y, label);
  const Clusters clusters = kMeans(select(data.x, rows), k, random.fork(label));
  std::vector<Group> groups(k);
  for (int i = 0; i < count(rows); ++i) groups[clusters.membership[i]].rows.push_back(rows[i]);
  for (int i = 0; i < k; ++i)
    groups[i].centre.assign(clusters.centres.row(i).begin(), clusters.centres.row(i).end());
  std::erase_if(groups, [](const Group& group) { return group.rows.empty(); });
  if (count(groups) < k) {
    plan.notes.push_back({"few-clusters",
                          "A class has too few distinct rows for {asked} clusters, so it has {used}.",
                          {{"asked", k}, {"used", count(groups)}}});
  }
  return groups;
}

}  // namespace

Plan clusterOver(const Dataset& data, const Settings& settings, Random random) {
  Plan plan;
  std::vector<Group> groups = clustersOf(data, kMajority, settings.integer("majorityClusters"), random, plan);
  std::vector<Group> minority =
      clustersOf(data, kMinority, settings.integer("minorityClusters"), random, plan);

  // Each majority cluster grows to match the largest, and the minority clusters share that new total.
  int largest = 0;
  for (const Group& group : groups) largest = std::max(largest, count(group.rows));
  for (Group& group : groups) group.sizeAfter = largest;
  const int total = largest * count(groups);
  checkRowsAfter(2.0 * total, data);
  for (int i = 0; i < count(minority); ++i) {
    const int share = (total + i) / count(minority);
    const int size = count(minority[i].rows);
    if (size > share) {
      plan.notes.push_back(
          {"large-cluster",
           "A minority cluster has {size} rows, more than its share of {share}, and keeps them.",
           {{"size", size}, {"share", share}}});
    }
    minority[i].sizeAfter = std::max(size, share);
  }
  groups.insert(groups.end(), minority.begin(), minority.end());

  Rows order;
  std::vector<Child> copies;
  copies.reserve(2UL * total);
  for (const Group& group : groups) {
    order.insert(order.end(), group.rows.begin(), group.rows.end());
    for (int size = count(group.rows); size < group.sizeAfter; ++size) {
      copies.push_back({.parent = group.rows[random.below(count(group.rows))]});
    }
  }
  plan.stages.push_back({.id = "cluster", .order = std::move(order), .groups = std::move(groups)});
  create("copy", std::move(copies), data, plan);
  return plan;
}

}  // namespace skewlab
