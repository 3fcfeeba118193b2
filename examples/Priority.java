// The four priorities, as a program that Balok can run.
//
//     balok verify "java examples/Priority.java"
//     balok watch --bot "java examples/Priority.java"

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Priority {
    /** Each piece in rotation 0, 1 and so on: quarter turns clockwise, top row first. */
    static final Map<String, List<String>> SHAPES = Map.of(
        "I", List.of("####", "#/#/#/#"),
        "O", List.of("##/##"),
        "T", List.of(".#./###", "#./##/#.", "###/.#.", ".#/##/.#"),
        "S", List.of(".##/##.", "#./##/.#"),
        "Z", List.of("##./.##", ".#/##/#."),
        "J", List.of("#../###", "##/#./#.", "###/..#", ".#/.#/##"),
        "L", List.of("..#/###", "#./#./##", "###/#..", "##/.#/.#"));

    /** Rows count from the top and columns from the left, both from 0. */
    record Cell(int row, int column) {}

    /** The cells of a shape whose top left corner is at a row and column. */
    static List<Cell> cellsOf(String[] shape, int top, int left) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < shape.length; row++) {
            for (int column = 0; column < shape[row].length(); column++) {
                if (shape[row].charAt(column) == '#') cells.add(new Cell(top + row, left + column));
            }
        }
        return cells;
    }

    /** Above the board there is room, and beneath it is the floor. */
    static boolean isBlocked(String[] board, int row, int column) {
        return row >= board.length || (row >= 0 && board[row].charAt(column) == '#');
    }

    /** Lets a shape fall from above the board, and gives the row where its top rests. */
    static int drop(String[] board, String[] shape, int left) {
        for (int top = -4; ; top++) {
            for (Cell cell : cellsOf(shape, top + 1, left)) {
                if (isBlocked(board, cell.row, cell.column)) return top;
            }
        }
    }

    /** What a placement achieves, most important first. More is better. */
    static int[] rate(String[] board, List<Cell> cells) {
        int width = board[0].length();
        int lines = 0, nearFull = 0, nearFullRows = 0, newHoles = 0, depth = 0;
        for (int row = cells.get(0).row; row <= cells.get(3).row; row++) {
            int fill = 0;
            for (int column = 0; column < width; column++) {
                if (isBlocked(board, row, column) || cells.contains(new Cell(row, column))) fill++;
            }
            if (fill == width) {
                lines++;
            } else if (fill > nearFull) {
                nearFull = fill;
                nearFullRows = 1;
            } else if (fill == nearFull) {
                nearFullRows++;
            }
        }
        for (Cell cell : cells) {
            int below = cell.row + 1;
            while (!isBlocked(board, below, cell.column) && !cells.contains(new Cell(below, cell.column))) {
                newHoles++;
                below++;
            }
            depth += cell.row;
        }
        return new int[] {lines, nearFull, nearFullRows, -newHoles, depth};
    }

    /** Brute force: try every rotation and column. Greedy: keep the best one now. */
    static String choose(String[] board, String piece) {
        String bestMove = null;
        int[] bestRating = {};
        for (int rotation = 0; rotation < SHAPES.get(piece).size(); rotation++) {
            String[] shape = SHAPES.get(piece).get(rotation).split("/");
            for (int column = 0; column + shape[0].length() <= board[0].length(); column++) {
                int top = drop(board, shape, column);
                if (top < 0) continue; // It sticks out at the top, so it does not fit.
                int[] rating = rate(board, cellsOf(shape, top, column));
                // Arrays compare as words do in a dictionary. In a tie, the first one tried stays.
                if (Arrays.compare(rating, bestRating) > 0) {
                    bestMove = rotation + " " + column;
                    bestRating = rating;
                }
            }
        }
        return bestMove;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            input.nextInt(); // The width, which the rows show too.
            String[] board = new String[input.nextInt()];
            String piece = input.next();
            input.next(); // The next pieces, which a greedy bot does not look at.
            for (int row = 0; row < board.length; row++) board[row] = input.next();
            System.out.println(choose(board, piece));
            // Without a flush the answer could wait in a buffer, and Balok would never see it.
            System.out.flush();
        }
    }
}
