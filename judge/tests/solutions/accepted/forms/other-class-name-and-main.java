// A dotted package, a public class with another name, and its own main.
package com.example.leetcode.graphs;

import java.util.*;

public class WordLadder {
    public static void main(String[] args) {
        List<String> words = Arrays.asList("hot", "dot", "dog", "cog");
        System.out.println(new WordLadder().ladderLength("hit", "cog", words));
    }

    private static class Node {
        final String word;
        final int length;

        Node(String word, int length) {
            this.word = word;
            this.length = length;
        }
    }

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        Queue<Node> queue = new ArrayDeque<>(List.of(new Node(beginWord, 1)));
        while (!queue.isEmpty()) {
            Node node = queue.remove();
            if (node.word.equals(endWord)) return node.length;
            for (int i = 0; i < node.word.length(); i++) {
                char[] letters = node.word.toCharArray();
                for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                    String step = String.valueOf(letters);
                    if (unseen.remove(step)) queue.add(new Node(step, node.length + 1));
                }
            }
        }
        return 0;
    }
}
