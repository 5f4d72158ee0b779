#version 450
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_terminate_invocation : require
// args: --target-env=vulkan1.3 -Wdiscard-loop
layout(location = 0) flat in int n;
void clip(int i) { if (i > n) discard; }
void stop() { terminateInvocation; }

void by_discard() {
  for (int i = 0;; ++i) // warning[discard-loop]: this loop never ends, because 'discard' does not leave it
    if (i > n) discard; // note: the invocation goes on from here
}
void by_call() { int i = 0; while (true) clip(i++); } // warning[discard-loop]: 'discard'
void by_demote() { do { demote; } while (true); } // warning[discard-loop]: 'demote'
void by_inner_break() { for (;;) switch (n) { default: discard; break; } } // warning[discard-loop]: 'discard'

void with_break() { for (;;) { discard; break; } }
void with_return() { for (int i = 0;; ++i) { clip(i); if (i > n) return; } }
void with_condition() { for (int i = 0; i < n; ++i) discard; }
void with_termination() { for (;;) { discard; stop(); } }
void main() {}
