import java.util.*;

class Solution {
    static class Node {
        final String text;
        final Node parent;

        Node(String text, Node parent) {
            this.text = text;
            this.parent = parent;
        }

        List<String> toList() {
            List<String> list = parent == null ? new ArrayList<>() : parent.toList();
            list.add(text);
            return list;
        }
    }

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        List<List<String>> ladders = new ArrayList<>();
        Set<String> free = new LinkedHashSet<>(wordList);
        free.remove(beginWord);
        Queue<Node> nodes = new ArrayDeque<>();
        nodes.add(new Node(beginWord, null));

        while (!nodes.isEmpty()) {
            Node node = nodes.poll();
            Iterator<String> it = free.iterator();
            while (it.hasNext()) {
                String w = it.next();
                int mismatch = 0;
                for (int i = 0; i < w.length(); i++) {
                    mismatch += w.charAt(i) == node.text.charAt(i) ? 0 : 1;
                }
                if (mismatch != 1) continue;
                Node child = new Node(w, node);
                if (w.equals(endWord)) {
                    ladders.add(child.toList());
                } else {
                    nodes.add(child);
                    it.remove();
                }
            }
        }
        return ladders;
    }
}
