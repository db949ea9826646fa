// A first bot for Rectangles: each robot draws a square, then moves on to draw another.
//
// Build it:   javac Starter.java
// Play it:    rect record match 'mine=cmd:java Starter' random
// Debug it:   rect replay feed last --seat 0 > feed.txt; jdb Starter feed.txt

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.StringJoiner;

public class Starter {
    static final int SIDE = 4; // moves along each side of a square

    static class Robot {
        int x, y;
        final Queue<Character> plan = new ArrayDeque<>();

        void add(char move, int times) {
            for (int i = 0; i < times; i++) {
                plan.add(move);
            }
        }
    }

    int size, seat, side;
    Random random;
    final List<Robot> robots = new ArrayList<>();
    final List<String> board = new ArrayList<>(); // board.get(y).charAt(x)

    String place() {
        StringJoiner corners = new StringJoiner(" ");
        for (int i = 0; i < robots.size(); i++) {
            corners.add(random.nextInt(size - side) + "," + random.nextInt(size - side));
        }
        return corners.toString();
    }

    /** A square from here if it fits and would score, else a walk to somewhere new. */
    void plan(int number, Robot robot) {
        boolean fits = Math.max(robot.x, robot.y) + side < size;
        // A capital is a filled cell.
        if (fits && !Character.isUpperCase(board.get(robot.y + 1).charAt(robot.x + 1))) {
            for (char move : "ESWN".toCharArray()) {
                robot.add(move, side);
            }
            return;
        }
        int toX = random.nextInt(size - side);
        int toY = random.nextInt(size - side);
        System.out.println("note robot " + number + " heads for " + toX + "," + toY);
        robot.add('E', toX - robot.x);
        robot.add('W', robot.x - toX);
        robot.add('S', toY - robot.y);
        robot.add('N', robot.y - toY);
    }

    String move() {
        StringBuilder moves = new StringBuilder();
        for (int i = 0; i < robots.size(); i++) {
            Robot robot = robots.get(i);
            if (robot.plan.isEmpty()) {
                plan(i, robot);
            }
            moves.append(robot.plan.isEmpty() ? '.' : robot.plan.remove());
        }
        return moves.toString();
    }

    void readGame(String[] words) {
        Map<String, String> game = new HashMap<>();
        for (int i = 1; i < words.length; i++) {
            String[] pair = words[i].split("=");
            game.put(pair[0], pair[1]);
        }
        size = Integer.parseInt(game.get("size"));
        seat = Integer.parseInt(game.get("you"));
        side = Math.min(SIDE, size - 1);
        random = new Random(Long.parseLong(game.get("seed"))); // so that a match can be repeated
        for (int i = 0; i < Integer.parseInt(game.get("robots")); i++) {
            robots.add(new Robot());
        }
    }

    /** Reads "robots SEAT x,y x,y ...". This bot minds only its own robots. */
    void readRobots(String[] words) {
        if (Integer.parseInt(words[1]) != seat) {
            return;
        }
        for (int i = 0; i < robots.size(); i++) {
            String[] point = words[2 + i].split(",");
            robots.get(i).x = Integer.parseInt(point[0]);
            robots.get(i).y = Integer.parseInt(point[1]);
        }
    }

    void takeLine(String[] words) {
        switch (words[0]) {
            case "game" -> readGame(words);
            case "place" -> System.out.println(place());
            case "round" -> board.clear();
            case "robots" -> readRobots(words);
            case "row" -> board.add(words[1]);
            case "go" -> System.out.println(move());
            default -> { } // skip any other line
        }
    }

    public static void main(String[] args) throws IOException {
        Starter bot = new Starter();
        try (BufferedReader input = new BufferedReader(
                 args.length > 0 ? new FileReader(args[0]) : new InputStreamReader(System.in))) {
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                bot.takeLine(line.split(" "));
                System.out.flush(); // or an answer could sit in this program's buffer
            }
        }
    }
}
