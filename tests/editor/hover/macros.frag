#version 450
// args: -DSCALE=4
// Twice as much.
#define TWICE(x) ((x) * TWO)
//                 ^ hover: x is a parameter of this macro.
#define TWO 2
#ifdef NEVER
//     ^ hover: NEVER is not defined here.
#endif
int a = TWICE(SCALE + 1) + __VERSION__;
//      ^ hover: #define TWICE(x) ((x) * TWO) => ((4 + 1) * 2) // Twice as much. //
//            ^ hover: #define SCALE 4 =>  //  // The compiler's flags define it.
//                         ^ hover: #define __VERSION__ 450
