class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        bank = set(wordList)
        if endWord not in bank:
            return []
        chains = {beginWord: [[beginWord]]}

        while chains:
            if endWord in chains:
                return chains[endWord]
            bank.difference_update(chains)
            upcoming = {}
            for word, lst in chains.items():
                for idx in range(len(word)):
                    for letter in 'abcdefghijklmnopqrstuvwxyz':
                        new_word = word[:idx] + letter + word[idx + 1:]
                        if new_word in bank:
                            upcoming[new_word] = [c + [new_word] for c in lst]
            chains = upcoming
