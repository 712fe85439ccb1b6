import java.util.*;

class Solution {
    static class Node {
        String word;
        int steps;

        Node(String word, int steps) {
            this.word = word;
            this.steps = steps;
        }
    }

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Deque<Node> nodes = new ArrayDeque<>();
        Set<String> visited = new HashSet<>();
        nodes.add(new Node(beginWord, 1));
        visited.add(beginWord);
        while (!nodes.isEmpty()) {
            Node node = nodes.remove();
            if (node.word.equals(endWord)) {
                return node.steps;
            }
            for (int i = 0; i < node.word.length(); i++) {
                StringBuilder sb = new StringBuilder(node.word);
                for (char c = 'a'; c <= 'z'; c++) {
                    sb.setCharAt(i, c);
                    String s = sb.toString();
                    if (wordList.contains(s) && visited.add(s)) {
                        nodes.add(new Node(s, node.steps + 1));
                    }
                }
            }
        }
        return 0;
    }
}
