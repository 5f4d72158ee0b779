// The flags that say how jobs are run, as rows for the tables of the commands that have jobs. Their
// State has the members `arguments` and `run`.
#pragma once

#include <string_view>

#include "cli/flags.h"
#include "cli/run_options.h"

namespace gliss::cli {

template <typename State>
void set_threads(State& state, std::string_view count) {
  state.run.threads = read_number(state.arguments, count);
}

template <typename State>
constexpr Flag<State> kUpdateFlag = {
    {"--update", Form::Switch, "", "Skip what is up to date, and touch only outputs that change"},
    [](State& state, std::string_view /*value*/) { state.run.updates = true; }};

template <typename State>
constexpr Flag<State> kRecordFlag = {
    {"--record=", Form::Joined, "FILE", "Where --update keeps what it knows"},
    [](State& state, std::string_view path) {
      state.run.record = read_path(state.arguments, path);
    }};

template <typename State>
constexpr Flag<State> kWatchFlag = {
    {"--watch", Form::Switch, "", "Keep running, and compile again what each edit touches"},
    [](State& state, std::string_view /*value*/) { state.run.watches = true; }};

}  // namespace gliss::cli
