// Included by the tests beside it.
float scale(float amount) {
  return amount * 3.0;
}
