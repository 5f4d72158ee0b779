#include "ide/namesakes.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "ide/guesser.h"
#include "ide/lookup.h"
#include "ide/mentions.h"

namespace gliss::ide {
namespace {

// A token, whichever shader reads it.
using TokenKey = std::pair<std::string_view, size_t>;
using MeaningKey = std::tuple<size_t, Entity::Kind, uint32_t, uint32_t>;

MeaningKey key_of(size_t shader, Entity entity) {
  // Only the name tells these apart.
  const bool is_by_name =
      entity.kind == Entity::Kind::Macro || entity.kind == Entity::Kind::Swizzle;
  return {shader, entity.kind, is_by_name ? 0 : entity.id, entity.part};
}

// One way in which one shader reads one token.
struct Reading {
  size_t shader = 0;
  Place place;
  Entity entity;
  bool declares = false;
  bool is_pasted = false;

  TokenKey token() const { return {place.file->name, place.range.begin}; }
};

std::vector<Reading> readings_of(std::span<const Analysis> shaders, std::string_view text) {
  std::vector<Reading> readings;
  for (size_t number = 0; number < shaders.size(); ++number) {
    if (!shaders[number].state) {
      continue;
    }
    const AnalyzedShader& shader = *shaders[number].state;
    const Name name = shader.names().find(text);
    for (const glsl::Occurrence& each : shader.index().occurrences) {
      if (each.name == name) {
        const Place place = shader.spelling_of(each.span);
        readings.push_back(
            {number, place, each.entity, each.declares, shader.sources().text(each.span) == "##"});
      }
    }
    for (const File& file : shader.files()) {
      for (const Mention& each : mentions_in(shader, file)) {
        if (each.entity.kind == Entity::Kind::MacroParameter &&
            file.written().text(each.range) == text) {
          readings.push_back({number, {&file, each.range}, each.entity, each.declares});
        }
      }
    }
  }
  return readings;
}

// The readings that a chain of shared tokens and shared meanings joins to one of the seeds.
std::vector<Reading> joined_readings(std::span<const Reading> readings,
                                     std::vector<MeaningKey> pending) {
  std::multimap<MeaningKey, const Reading*> by_meaning;
  std::multimap<TokenKey, const Reading*> by_token;
  for (const Reading& reading : readings) {
    by_meaning.emplace(key_of(reading.shader, reading.entity), &reading);
    // That a name is undeclared in one use of a macro ties it to nothing.
    if (reading.place.file != nullptr && reading.entity.kind != Entity::Kind::Unknown) {
      by_token.emplace(reading.token(), &reading);
    }
  }
  std::vector<Reading> joined;
  while (!pending.empty()) {
    const auto [first, last] = by_meaning.equal_range(pending.back());
    pending.pop_back();
    for (auto entry = first; entry != last; ++entry) {
      const Reading& reading = joined.emplace_back(*entry->second);
      if (reading.place.file == nullptr) {
        continue;
      }
      const auto [first_tie, last_tie] = by_token.equal_range(reading.token());
      for (auto tie = first_tie; tie != last_tie; ++tie) {
        pending.push_back(key_of(tie->second->shader, tie->second->entity));
      }
      by_token.erase(first_tie, last_tie);
    }
    by_meaning.erase(first, last);
  }
  return joined;
}

void take_readings(std::span<const Analysis> shaders, std::span<const Reading> readings,
                   Namesakes& found) {
  std::set<MeaningKey> listed;
  std::map<TokenKey, Reference> references;
  for (const Reading& reading : readings) {
    if (listed.insert(key_of(reading.shader, reading.entity)).second) {
      found.meanings.push_back({shaders[reading.shader].state.get(), reading.entity});
    }
    if (reading.place.file == nullptr) {
      (reading.is_pasted ? found.is_pasted : found.is_in_options) = true;
    } else {
      const auto entry =
          references.try_emplace(reading.token(), Reference{reading.place.to_range()});
      entry.first->second.declares |= reading.declares;
    }
  }
  for (auto& [token, reference] : references) {
    found.references.push_back(std::move(reference));
  }
}

// A call that no shader read could be of any overload, so then they must all keep one name.
std::vector<MeaningKey> overloads_of_functions(std::span<const Analysis> shaders,
                                               std::span<const Reading> readings,
                                               const Namesakes& found) {
  std::vector<MeaningKey> keys;
  for (const Reading& reading : readings) {
    const auto is_overloaded = [&](const Namesakes::Meaning& meaning) {
      return meaning.shader == shaders[reading.shader].state.get() &&
             meaning.entity.kind == Entity::Kind::Function;
    };
    if (reading.entity.kind == Entity::Kind::Function && reading.declares &&
        std::ranges::any_of(found.meanings, is_overloaded)) {
      keys.push_back(key_of(reading.shader, reading.entity));
    }
  }
  return keys;
}

}  // namespace

std::optional<Namesakes> find_namesakes(std::span<const Analysis> shaders, Cursor cursor) {
  Namesakes start;
  std::vector<MeaningKey> seeds;
  std::vector<MeaningKey> guessed_seeds;
  for (size_t number = 0; number < shaders.size(); ++number) {
    const Subject subject(shaders[number], cursor);
    const TokenId word = subject ? subject.file->written().word_at(cursor.offset) : TokenId{};
    if (!word) {
      continue;
    }
    start.name = subject.file->written().text(word);
    start.word = subject.file->written()[word].range();
    const bool is_read = !mentions_at(*subject.shader, *subject.file, word).empty();
    for (const Entity entity : meanings_of(*subject.shader, *subject.file, word)) {
      const bool is_known = is_read && entity.kind != Entity::Kind::Unknown;
      (is_known ? seeds : guessed_seeds).push_back(key_of(number, entity));
    }
  }
  if (start.name.empty()) {
    return std::nullopt;
  }
  seeds = seeds.empty() ? guessed_seeds : seeds;
  const std::vector<Reading> readings = readings_of(shaders, start.name);
  const auto gather = [&] {
    Namesakes found = start;
    take_readings(shaders, joined_readings(readings, seeds), found);
    found.guesses = find_guesses(shaders, found, found.name);
    return found;
  };
  Namesakes found = gather();
  if (found.guesses.empty()) {
    return found;
  }
  const std::vector<MeaningKey> overloads = overloads_of_functions(shaders, readings, found);
  seeds.insert(seeds.end(), overloads.begin(), overloads.end());
  return overloads.empty() ? found : gather();
}

std::vector<Namesakes::Guess> find_guesses(std::span<const Analysis> shaders,
                                           const Namesakes& namesakes, std::string_view name) {
  std::set<TokenKey> read;
  for (const Reading& reading : readings_of(shaders, name)) {
    if (reading.place.file != nullptr && reading.entity.kind != Entity::Kind::Unknown) {
      read.insert(reading.token());
    }
  }
  std::map<TokenKey, Namesakes::Guess> guesses;
  for (const Analysis& analysis : shaders) {
    for (const std::string& file_name : analysis.files) {
      const Subject subject(analysis, file_name);
      if (!subject || subject.file->text.find(name) == std::string::npos) {
        continue;
      }
      const WrittenText& written = subject.file->written();
      const Guesser guesser(*subject.shader, *subject.file, namesakes);
      for (const TokenId token : written.tokens()) {
        const TokenKey key = {subject.file->name, written[token].begin};
        // What the shader read and found undeclared is no use of a declaration further down.
        if (written.text(token) != name || read.contains(key) ||
            !mentions_at(*subject.shader, *subject.file, token).empty()) {
          continue;
        }
        if (const Verdict verdict = guesser.judge(token); verdict != Verdict::No) {
          guesses.try_emplace(
              key, Namesakes::Guess{{file_name, written[token].range()},
                                    written[token].is_inactive || written[token].directive,
                                    verdict == Verdict::Doubtful});
        }
      }
    }
  }
  std::vector<Namesakes::Guess> in_order;
  for (auto& [token, guess] : guesses) {
    in_order.push_back(std::move(guess));
  }
  return in_order;
}

bool comes_first(const FileRange& first, const FileRange& second) {
  return std::tie(first.file, first.bytes.begin) < std::tie(second.file, second.bytes.begin);
}

}  // namespace gliss::ide
