// Compares each dequeued word with every word in the list.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        char[][] words = wordList.stream().map(String::toCharArray).toArray(char[][]::new);
        int end = wordList.indexOf(endWord);
        if (end < 0) return 0;
        int[] length = new int[words.length];
        Deque<Integer> queue = new ArrayDeque<>();
        visit(beginWord.toCharArray(), 1, words, length, queue);
        while (!queue.isEmpty()) {
            int u = queue.poll();
            visit(words[u], length[u], words, length, queue);
        }
        return length[end];
    }

    private void visit(char[] from, int steps, char[][] words, int[] length, Deque<Integer> queue) {
        for (int v = 0; v < words.length; v++) {
            if (length[v] != 0) continue;
            int diff = 0;
            for (int i = 0; i < from.length && diff < 2; i++) {
                if (from[i] != words[v][i]) diff++;
            }
            if (diff == 1) {
                length[v] = steps + 1;
                queue.add(v);
            }
        }
    }
}
