// One thread reads messages into a queue, and the caller's handles them in order. Reading ahead is
// what lets a request be cancelled, and a burst of keystrokes be checked once.

#include "cli/lsp/serve.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <new>
#include <thread>
#include <utility>

#include "cli/lsp/framing.h"
#include "cli/lsp/server.h"

namespace gliss::cli::lsp {
namespace {

struct Incoming {
  Json message;
  // If not empty, why there is no message.
  std::string error;
  bool is_cancelled = false;
};

Incoming parse_frame(const Frame& frame) {
  // Comparing and printing JSON recurse, and no message of the protocol nests nearly so deep.
  constexpr int kMaxDepth = 64;
  if (!frame.error.empty()) {
    return {.error = frame.error};
  }
  bool is_too_deep = false;
  const auto watch_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    is_too_deep = is_too_deep || depth > kMaxDepth;
    return !is_too_deep;
  };
  Json message = Json::parse(frame.body, watch_depth, /*allow_exceptions=*/false);
  if (is_too_deep || message.is_discarded()) {
    return {.error = is_too_deep ? "the message is nested too deeply" : "the message is not JSON"};
  }
  return {std::move(message)};
}

class Connection final : public Client {
 public:
  explicit Connection(Channel& channel) : channel_(channel) {}

  // On the reading thread. It stops by itself at `exit`, since a client need not close its end.
  void read_all() {
    FrameReader reader(channel_);
    try {
      for (bool is_last = false; !is_last;) {
        const std::optional<Frame> frame = reader.next();
        if (!frame) {
          break;
        }
        Incoming incoming = parse_frame(*frame);
        is_last = member_at(incoming.message, "/method") == "exit";
        add(std::move(incoming));
      }
    } catch (const std::bad_alloc&) {
      // A message has been lost, and with it the text of some document. The server ends.
    }
    const std::scoped_lock lock(mutex_);
    has_ended_ = true;
    has_news_.notify_one();
  }

  bool is_idle() {
    const std::scoped_lock lock(mutex_);
    return queue_.empty();
  }

  // The message stays in the queue until done(), so that it can be cancelled. Null at the end.
  const Incoming* wait() {
    std::unique_lock lock(mutex_);
    has_news_.wait(lock, [&] { return !queue_.empty() || has_ended_; });
    is_handling_ = !queue_.empty();
    return is_handling_ ? &queue_.front() : nullptr;
  }

  void done() {
    const std::scoped_lock lock(mutex_);
    queue_.pop_front();
    is_handling_ = false;
  }

  bool is_cancelled() override {
    const std::scoped_lock lock(mutex_);
    return is_handling_ && queue_.front().is_cancelled;
  }

  void send(const Json& message) override {
    write_frame(channel_, message.dump(-1, ' ', false, Json::error_handler_t::replace));
  }

 private:
  void add(Incoming incoming) {
    const std::scoped_lock lock(mutex_);
    const Json& cancelled = member_at(incoming.message, "/params/id");
    if (member_at(incoming.message, "/method") == "$/cancelRequest" && !cancelled.is_null()) {
      for (Incoming& waiting : queue_) {
        waiting.is_cancelled =
            waiting.is_cancelled || member_at(waiting.message, "/id") == cancelled;
      }
    }
    queue_.push_back(std::move(incoming));
    has_news_.notify_one();
  }

  Channel& channel_;
  std::mutex mutex_;
  std::condition_variable has_news_;
  std::deque<Incoming> queue_;
  bool is_handling_ = false;
  bool has_ended_ = false;
};

}  // namespace

int serve(Channel& channel) {
  Connection connection(channel);
  Server server(connection);
  std::thread reader([&] { connection.read_all(); });
  while (const Incoming* incoming = connection.wait()) {
    if (incoming->error.empty()) {
      server.handle(incoming->message);
    } else {
      server.refuse(nullptr, {ErrorCode::ParseError, incoming->error});
    }
    connection.done();
    if (connection.is_idle()) {
      server.publish_diagnostics();
    }
  }
  reader.join();
  return server.exit_status();
}

}  // namespace gliss::cli::lsp
