description: A long ladder lacks one word in its middle.
begin: head
end: tail
word_list: [heal, teal, tall, tail]
expected: 0
