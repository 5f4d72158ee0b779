#version 450
#extension GL_ARB_fragment_shader_interlock : require
void main() {
  endInvocationInterlockARB();  // error[interlock-not-begun]: must come after 'beginInvocationInterlockARB'
  beginInvocationInterlockARB();
  beginInvocationInterlockARB();  // error[interlock-repeated]: only once
}
