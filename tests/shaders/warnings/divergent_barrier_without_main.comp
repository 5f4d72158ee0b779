#version 450
// args: -fsyntax-only -Wall
layout(local_size_x_id = 0) in;
void by_argument(bool wanted) { if (wanted) barrier(); }
void by_id() { if (gl_LocalInvocationID.x == 0) barrier(); } // warning[divergent-barrier]: barrier
