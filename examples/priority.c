/* The four priorities, as a program that Balok can run.
 *
 *     cc examples/priority.c -o priority-c
 *     balok verify ./priority-c
 */

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Each piece in rotation 0, 1 and so on: quarter turns clockwise, top row first. */
static const char LETTERS[] = "IOTSZJL";
static const char *const SHAPES[7][4] = {
    {"####", "#/#/#/#"},
    {"##/##"},
    {".#./###", "#./##/#.", "###/.#.", ".#/##/.#"},
    {".##/##.", "#./##/.#"},
    {"##./.##", ".#/##/#."},
    {"#../###", "##/#./#.", "###/..#", ".#/.#/##"},
    {"..#/###", "#./#./##", "###/#..", "##/.#/.#"},
};

/* Rows count from the top and columns from the left, both from 0. */
typedef struct { int row[4], column[4]; } Cells;

/* What a placement achieves, most important first. More is better. */
enum { LINES, NEAR_FULL, NEAR_FULL_ROWS, FEWER_HOLES, DEPTH, PRIORITIES };
typedef struct { int of[PRIORITIES]; } Rating;

static int width, height;
static char board[60][33];

/* The cells of a shape whose top left corner is at a row and column. */
static Cells cells_of(const char *shape, int top, int left) {
    Cells cells = {{0}, {0}};
    for (int found = 0, row = top, column = left; *shape; shape++, column++) {
        if (*shape == '#') {
            cells.row[found] = row;
            cells.column[found++] = column;
        } else if (*shape == '/') {
            row++;
            column = left - 1;
        }
    }
    return cells;
}

static bool contains(Cells cells, int row, int column) {
    for (int i = 0; i < 4; i++)
        if (cells.row[i] == row && cells.column[i] == column) return true;
    return false;
}

/* Above the board there is room, and beneath it is the floor. */
static bool is_blocked(int row, int column) {
    return row >= height || (row >= 0 && board[row][column] == '#');
}

/* Lets a shape fall from above the board, and gives the row where its top rests. */
static int drop(const char *shape, int left) {
    for (int top = -4;; top++) {
        Cells lower = cells_of(shape, top + 1, left);
        for (int i = 0; i < 4; i++)
            if (is_blocked(lower.row[i], lower.column[i])) return top;
    }
}

static Rating rate(Cells cells) {
    Rating rating = {{0}};
    for (int row = cells.row[0]; row <= cells.row[3]; row++) {
        int fill = 0;
        for (int column = 0; column < width; column++)
            fill += is_blocked(row, column) || contains(cells, row, column);
        if (fill == width) {
            rating.of[LINES]++;
        } else if (fill > rating.of[NEAR_FULL]) {
            rating.of[NEAR_FULL] = fill;
            rating.of[NEAR_FULL_ROWS] = 1;
        } else if (fill == rating.of[NEAR_FULL]) {
            rating.of[NEAR_FULL_ROWS]++;
        }
    }
    for (int i = 0; i < 4; i++) {
        int below = cells.row[i] + 1, column = cells.column[i];
        for (; !is_blocked(below, column) && !contains(cells, below, column); below++)
            rating.of[FEWER_HOLES]--;
        rating.of[DEPTH] += cells.row[i];
    }
    return rating;
}

/* The first priority on which two differ decides. In a tie, the first one tried stays. */
static bool is_better(Rating a, Rating b) {
    for (int priority = 0; priority < PRIORITIES; priority++)
        if (a.of[priority] != b.of[priority]) return a.of[priority] > b.of[priority];
    return false;
}

/* Brute force: try every rotation and column. Greedy: keep the best one now. */
static void answer(const char *const shapes[4]) {
    int best_rotation = -1, best_column = -1;
    Rating best = {{0}};
    for (int rotation = 0; rotation < 4 && shapes[rotation]; rotation++) {
        const char *shape = shapes[rotation];
        int shape_width = (int)strcspn(shape, "/");
        for (int column = 0; column + shape_width <= width; column++) {
            int top = drop(shape, column);
            if (top < 0) continue; /* It sticks out at the top, so it does not fit. */
            Rating rating = rate(cells_of(shape, top, column));
            if (best_rotation < 0 || is_better(rating, best)) {
                best = rating;
                best_rotation = rotation;
                best_column = column;
            }
        }
    }
    printf("%d %d\n", best_rotation, best_column);
    /* Without a flush the answer would wait in a buffer, and Balok would never see it. */
    fflush(stdout);
}

int main(void) {
    char piece;
    /* The star skips the next pieces, which a greedy bot does not look at. */
    while (scanf("%d %d %c %*s", &width, &height, &piece) == 3) {
        for (int row = 0; row < height; row++)
            if (scanf("%32s", board[row]) != 1) return 1;
        answer(SHAPES[strchr(LETTERS, piece) - LETTERS]);
    }
    return 0;
}
