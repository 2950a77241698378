import java.text.CharacterIterator;
import java.text.StringCharacterIterator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A JSON value. The JDK has no parser; this one expects valid JSON, which is all that the arena sends. */
record Json(Object value) {
    static Json parse(String line) {
        return read(new StringCharacterIterator(line));
    }

    /** A field that is not there is a null value. */
    Json get(String field) {
        return value instanceof Map<?, ?> map && map.get(field) instanceof Json found
            ? found : new Json(null);
    }

    /** A null value has no items. */
    List<Json> items() {
        return isNull() ? List.of() : List.of((Json[]) value);
    }

    boolean isNull() {
        return value == null;
    }

    boolean is(Object expected) {
        return expected.equals(value);
    }

    String text() {
        return (String) value;
    }

    double number() {
        return (Double) value;
    }

    int integer() {
        return (int) number();
    }

    private static Json read(CharacterIterator in) {
        if (take(in, '{')) {
            Map<String, Json> fields = new HashMap<>();
            while (!take(in, '}')) {
                fields.put(read(in).text(), read(in));
            }
            return new Json(fields);
        }
        if (take(in, '[')) {
            List<Json> items = new ArrayList<>();
            while (!take(in, ']')) {
                items.add(read(in));
            }
            return new Json(items.toArray(new Json[0]));
        }
        return new Json(take(in, '"') ? readText(in) : readWord(in));
    }

    /** Skips separators, then the expected character if it is next. */
    private static boolean take(CharacterIterator in, char expected) {
        while (" \t\r\n,:".indexOf(in.current()) >= 0) {
            in.next();
        }
        boolean found = in.current() == expected;
        if (found) {
            in.next();
        }
        return found;
    }

    private static String readText(CharacterIterator in) {
        StringBuilder text = new StringBuilder();
        for (; in.current() != '"'; in.next()) {
            if (in.getIndex() == in.getEndIndex()) {
                throw new IllegalArgumentException("a string has no end");
            } else if (in.current() != '\\') {
                text.append(in.current());
            } else if (in.next() == 'u') {
                text.append((char) Integer.parseInt("" + in.next() + in.next() + in.next() + in.next(), 16));
            } else {
                text.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(in.current())));
            }
        }
        in.next();
        return text.toString();
    }

    private static Object readWord(CharacterIterator in) {
        StringBuilder word = new StringBuilder();
        for (; Character.isLetterOrDigit(in.current()) || "+-.".indexOf(in.current()) >= 0; in.next()) {
            word.append(in.current());
        }
        return switch (word.toString()) {
            case "null" -> null;
            case "true" -> Boolean.TRUE;
            case "false" -> Boolean.FALSE;
            default -> Double.valueOf(word.toString());
        };
    }
}
