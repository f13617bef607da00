intents:
  Calculate:
    data:
      - sentences:
          - "[<work_out>] {expression} [dollars|pounds|euros] [equals [what]|is [what]|equal to]"
          - "what (does|do) {expression} (equal|make|come to|give)"
          - "(do a sum|do some math|calculate|calculator)"
      - sentences:
          - "(add [up|together]|sum|[<work_out>] the (sum|total) of) {number:left} (and|to|plus|with) {number:right} [together]"
          - "<work_out> {number:left} and {number:right} [added] together"
        slots: {operator: "+"}
      - sentences:
          - "(subtract|take [away]) {number:right} [away] from {number:left}"
          - "[<work_out>] the difference between {number:left} and {number:right}"
        slots: {operator: "-"}
      - sentences: ["(multiply|times|[<work_out>] the product of) {number:left} (by|and|with|times) {number:right}"]
        slots: {operator: "*"}
      - sentences:
          - "(divide|split) {number:left} (by|into|between|among) {number:right} [people]"
          - "how many times does {number:right} go into {number:left}"
        slots: {operator: "/"}
      - sentences: ["[<work_out>] {number:left} to the {ordinal:right} [power]"]
        slots: {operator: "^"}
      - sentences:
          - "what (percent|percentage) of {number:right} is {number:left}"
          - "what (percent|percentage) is {number:left} (of|out of) {number:right}"
          - "{number:left} is what (percent|percentage) of {number:right}"
          - "[<work_out>] {number:left} out of {number:right} (as a|in) (percent|percentage)"
        slots: {operator: share}
      - sentences:
          - "[<work_out> (that|it)|that] {sign:operator} {number:right}"
          - "{verb:operator} (that|it) by {number:right}"
        response: it

lists:
  sign:
    values:
      - {in: plus, out: "+"}
      - {in: minus, out: "-"}
      - {in: "(times|multiplied by)", out: "*"}
      - {in: "(divided by|over)", out: "/"}
  verb: {values: [{in: "(multiply|times)", out: "*"}, {in: divide, out: "/"}]}

expansion_rules:
  work_out: "(<whats> [a|the (answer to|result of|value of)]|tell me what|how much is [a]|calculate|compute|work out|solve|figure out|find)"

replies:
  ask: What shall I work out?
  result: "That's {result}."
  share: "That's {result}%."
  by_zero: You can't divide by zero.
  too_large: That number is too large for me.
  undefined: That has no answer in ordinary numbers.
