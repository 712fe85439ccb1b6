import java.util.*;

class Solution
{
    private String mask(String s, int at)
    {
        return s.substring(0, at) + '*' + s.substring(at + 1);
    }

    public int ladderLength(String beginWord, String endWord, List<String> wordList)
    {
        int len = beginWord.length();
        Map<String, List<String>> combos = new HashMap<>();
        for (String s : wordList)
            for (int at = 0; at < len; at++)
                combos.computeIfAbsent(mask(s, at), k -> new ArrayList<>()).add(s);

        Deque<String> dq = new ArrayDeque<>();
        Set<String> marked = new HashSet<>();
        dq.add(beginWord);
        marked.add(beginWord);
        int answer = 0;

        while (!dq.isEmpty())
        {
            answer++;
            for (int k = 0; k < dq.size(); k++)
            {
                String top = dq.remove();
                if (top.equals(endWord))
                    return answer;
                for (int at = 0; at < len; at++)
                    for (String s : combos.getOrDefault(mask(top, at), List.of()))
                        if (marked.add(s))
                            dq.add(s);
            }
        }
        return 0;
    }
}
