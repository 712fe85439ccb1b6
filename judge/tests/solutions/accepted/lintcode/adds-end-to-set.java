// LintCode's rules and signature: adds the end word to the set it is given.
public class Solution {
    public int ladderLength(String start, String end, Set<String> dict) {
        dict.add(end);
        Queue<String> queue = new ArrayDeque<>();
        queue.offer(start);
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int n = queue.size(); n > 0; n--) {
                String word = queue.poll();
                if (word.equals(end)) return length;
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String step = new String(letters);
                        if (dict.remove(step)) queue.offer(step);
                    }
                }
            }
        }
        return 0;
    }
}
