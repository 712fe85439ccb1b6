// A whole program: its own includes, std:: names and a main with no return statement.
#include <iostream>
#include <map>
#include <string>
#include <vector>

class Solution {
public:
    int ladderLength(const std::string& begin, const std::string& end,
                     const std::vector<std::string>& words) {
        std::map<std::string, std::vector<std::string>> buckets;
        for (const auto& word : words)
            for (std::size_t i = 0; i < word.size(); i++) buckets[pattern(word, i)].push_back(word);
        std::map<std::string, int> length{{begin, 1}};
        std::vector<std::string> order{begin};
        for (std::size_t head = 0; head < order.size(); head++) {
            std::string word = order[head];
            for (std::size_t i = 0; i < word.size(); i++)
                for (const auto& next : buckets[pattern(word, i)])
                    if (length.emplace(next, length[word] + 1).second) order.push_back(next);
        }
        return length[end];
    }

private:
    static std::string pattern(std::string word, std::size_t i) {
        word[i] = '*';
        return word;
    }
};

int main(int argc, char** argv) {
    std::cout << Solution().ladderLength("hit", "cog", {"hot", "dot", "dog", "cog"}) << std::endl;
}
