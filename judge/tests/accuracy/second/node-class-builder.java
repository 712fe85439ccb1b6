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
        HashSet<String> set = new HashSet<>();
        for (String s : wordList) {
            set.add(s);
        }
        Deque<Node> q = new ArrayDeque<>();
        q.add(new Node(beginWord, 1));
        set.remove(beginWord);

        while (!q.isEmpty()) {
            Node node = q.remove();
            if (node.word == endWord) {
                return node.steps;
            }
            for (int i = 0; i < node.word.length(); i++) {
                StringBuilder sb = new StringBuilder(node.word);
                for (char ch = 'a'; ch <= 'z'; ch++) {
                    sb.setCharAt(i, ch);
                    String replaced = sb.toString();
                    if (set.contains(replaced)) {
                        set.remove(replaced);
                        q.add(new Node(replaced, node.steps + 1));
                    }
                }
            }
        }
        return 0;
    }
}
