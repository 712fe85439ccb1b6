// Only mentions a package, a public class, a main and another signature.
/*
package leetcode;
public class Draft {
    public int ladderLength(String start, String end, Set<String> dict) { return -1; }
}
*/
class Solution {
    static final char QUOTE = '"';
    static final String HEADER = "\"; package demo; public class Main {";
    static final String DRIVER = """
package demo;
public class Driver {
    public static void main(String[] args) { ladderLength("a", "b", null); }
}
""";

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        var level = new HashSet<>(Set.of(beginWord));
        for (int length = 1; !level.isEmpty(); length++) {
            if (level.contains(endWord)) return length;
            var next = new HashSet<String>();
            for (String word : level) {
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String step = new String(letters);
                        if (unseen.remove(step)) next.add(step);
                    }
                }
            }
            level = next;
        }
        return 0;
    }
}
