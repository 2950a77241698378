// The likeliest cell.
{1, 1, 1, 1, 1},
