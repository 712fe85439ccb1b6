import java.util.*;

class Solution {
    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> set = new HashSet<>(wordList);
        set.remove(beginWord);
        List<List<String>> ans = new ArrayList<>();
        Queue<List<String>> paths = new LinkedList<>();
        paths.add(new ArrayList<>(List.of(beginWord)));
        while (!paths.isEmpty() && ans.isEmpty()) {
            for (int n = paths.size(); n > 0; n--) {
                List<String> path = paths.poll();
                String last = path.get(path.size() - 1);
                if (last.equals(endWord)) {
                    ans.add(path);
                    continue;
                }
                for (int i = 0; i < last.length(); i++) {
                    for (char c = 'a'; c <= 'z'; c++) {
                        String next = last.substring(0, i) + c + last.substring(i + 1);
                        if (set.contains(next)) {
                            set.remove(next);
                            List<String> extended = path;
                            extended.add(next);
                            paths.add(extended);
                        }
                    }
                }
            }
        }
        return ans;
    }
}
