#define SET 4
