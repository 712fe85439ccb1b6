// Declares the forbidden `package java;`, has its own imports, and takes a Set.
package java;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

public class Solution {
    public int ladderLength(String beginWord, String endWord, Set<String> wordList) {
        List<String> level = List.of(beginWord);
        for (int length = 1; !level.isEmpty(); length++) {
            if (level.contains(endWord)) return length;
            List<String> next = new ArrayList<>();
            for (String word : level) {
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String step = new String(letters);
                        if (wordList.remove(step)) next.add(step);
                    }
                }
            }
            level = next;
        }
        return 0;
    }
}
