import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;

/**
 * A Battleship bot: it fires at random until it hits, then finishes the wounded ship.
 * An object plays one match, and a process many at once, so keep nothing that changes in static fields.
 * stdout is for replies only. To debug, write to System.err.
 */
public final class Bot {
    private record Cell(int x, int y) {
        @Override
        public String toString() {
            return "[" + x + "," + y + "]";
        }
    }

    private static final int[][] DIRECTIONS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private final Random random = new Random(0);
    private final Map<String, Integer> shipSizes = new HashMap<>();
    // Some rules say that a ship sank but not where, so its cells stay 'x' on the board.
    private int sunkHits;
    private Set<Cell> settled = Set.of();

    private static List<Cell> marked(List<Json> board, char mark) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < board.size(); y++) {
            String row = board.get(y).text();
            for (int x = 0; x < row.length(); x++) {
                if (row.charAt(x) == mark) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
    }

    /** The longest line of hits that a shot at this cell would extend. */
    private static int score(Cell cell, Set<Cell> wounded) {
        int longest = 0;
        for (int[] d : DIRECTIONS) {
            int length = 0;
            while (wounded.contains(new Cell(cell.x + d[0] * (length + 1), cell.y + d[1] * (length + 1)))) {
                length++;
            }
            longest = Math.max(longest, length);
        }
        return longest;
    }

    /** The reply, or null for a message that takes none. */
    private String answer(Json message) {
        return switch (message.get("type").text()) {
            case "hello" -> hello(message);
            case "new_game" -> {
                sunkHits = 0;
                settled = Set.of();
                yield null;
            }
            case "place" -> "{\"ships\": \"auto\"}";
            case "shoot" -> shoot(message.get("board").items(), message.get("shots").integer());
            case "sacrifice" -> sacrifice(message.get("ships").items());
            default -> null;
        };
    }

    private String hello(Json message) {
        Json rules = message.get("rules");
        if (!rules.get("game").is("battleship")) {
            return "{\"unsupported\": \"this bot plays only Battleship\"}";
        }
        // With no other source of chance, the same seed gives the same games.
        random.setSeed((long) message.get("seed").number());
        for (Json ship : rules.get("ships").items()) {
            shipSizes.put(ship.get("name").text(), ship.get("size").integer());
        }
        return "{\"lanes\": 64}"; // How many matches this process can play at once.
    }

    private void observe(Json event) {
        boolean ownShot = event.get("event").is("shot") && event.get("by").is("you");
        if (ownShot && event.get("result").is("sunk") && event.get("cells").isNull()) {
            sunkHits += shipSizes.get(event.get("ship").text());
        }
    }

    private String shoot(List<Json> board, int count) {
        Set<Cell> wounded = new HashSet<>(marked(board, 'x'));
        if (wounded.size() == sunkHits) {
            settled = Set.copyOf(wounded);
        }
        wounded.removeAll(settled);

        List<Cell> cells = marked(board, '.');
        Collections.shuffle(cells, random);
        cells.sort(Comparator.comparingInt(cell -> -score(cell, wounded)));
        // A '-' cell holds no ship, but a salvo must be full.
        cells.addAll(marked(board, '-'));
        return "{\"shots\": " + cells.subList(0, count) + "}";
    }

    private static String sacrifice(List<Json> ships) {
        Comparator<Json> bySize = Comparator.comparingInt(ship -> ship.get("cells").items().size());
        List<Json> cell = Collections.min(ships, bySize).get("cells").items().get(0).items();
        return "{\"sacrifice\": " + new Cell(cell.get(0).integer(), cell.get(1).integer()) + "}";
    }

    /** Gives a message to the bot of its lane, and each message of a batch to its own. */
    private static String route(Map<Integer, Bot> bots, Json message) {
        if (message.get("type").is("batch")) {
            return "{\"replies\": " + message.get("messages").items().stream()
                .map(one -> route(bots, one)).filter(Objects::nonNull).toList() + "}";
        }
        int lane = message.get("lane").isNull() ? 0 : message.get("lane").integer();
        if (message.get("type").is("hello")) {
            bots.put(lane, new Bot());
        }
        message.get("events").items().forEach(bots.get(lane)::observe);
        return bots.get(lane).answer(message);
    }

    public static void main(String[] arguments) throws IOException {
        Map<Integer, Bot> bots = new HashMap<>();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String reply = route(bots, Json.parse(line));
            if (reply != null) {
                System.out.println(reply);
                System.out.flush();
            }
        }
    }
}
