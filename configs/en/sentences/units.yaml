intents:
  ConvertUnits:
    data:
      - sentences:
          - "[<work_out>|convert|change|turn|how (far|long|heavy|hot|cold|fast|tall|big) is] <quantity> (in|to|into|as|converted to) {unit:to_unit} [is]"
          - "[tell me|do you know] how (many|much) {unit:to_unit} [are|is] [there] (in|to|is|are|make [up]|per|equal[s]|go into) <quantity>"
          - "<quantity> (is|are|equals) how many {unit:to_unit}"
          - "how (do (i|you)|to) convert [from] <quantity> (to|into) {unit:to_unit}"
      - sentences: ["[<work_out>|convert] {amount} degrees (in|to|into) [degrees] (fahrenheit|f)"]
        slots: {from_unit: degC, to_unit: degF}
      - sentences: ["[<work_out>|convert] {amount} degrees (in|to|into) [degrees] (celsius|centigrade|c)"]
        slots: {from_unit: degF, to_unit: degC}

expansion_rules:
  quantity: "([{amount}] {unit:from_unit} [[and] {amount:extra_amount} {unit:extra_unit}])"

# Each value is Pint's name for the unit.
lists:
  unit:
    values:
      - {in: "(millimeter[s]|mm)", out: millimeter}
      - {in: "(centimeter[s]|cm)", out: centimeter}
      - {in: "(meter[s]|m)", out: meter}
      - {in: "(kilometer[s]|km|k)", out: kilometer}
      - {in: "inch[es]", out: inch}
      - {in: "(foot|feet|ft)", out: foot}
      - {in: "yard[s]", out: yard}
      - {in: "mile[s]", out: mile}
      - {in: "nautical mile[s]", out: nautical_mile}
      - {in: "(milligram[s]|mg)", out: milligram}
      - {in: "(gram[s]|g)", out: gram}
      - {in: "(kilogram[s]|kilo[s]|kg)", out: kilogram}
      - {in: "(tonne[s]|metric ton[s])", out: metric_ton}
      - {in: "ton[s]", out: ton}
      - {in: "(ounce[s]|oz)", out: ounce}
      - {in: "(pound[s]|lb[s])", out: pound}
      - {in: "stone[s]", out: stone}
      - {in: "(milliliter[s]|ml|mil[s])", out: milliliter}
      - {in: "(liter[s]|l)", out: liter}
      - {in: "(teaspoon[s]|tsp)", out: teaspoon}
      - {in: "(tablespoon[s]|tbsp)", out: tablespoon}
      - {in: "(fluid ounce[s]|fl oz)", out: fluid_ounce}
      - {in: "cup[s]", out: cup}
      - {in: "[us] pint[s]", out: pint}
      - {in: "(imperial|uk|british) pint[s]", out: imperial_pint}
      - {in: "quart[s]", out: quart}
      - {in: "[us] gallon[s]", out: gallon}
      - {in: "(imperial|uk|british) gallon[s]", out: imperial_gallon}
      - {in: "[degree[s]] (celsius|centigrade|c)", out: degC}
      - {in: "[degree[s]] (fahrenheit|f)", out: degF}
      - {in: "[degree[s]] kelvin", out: kelvin}
      - {in: "(mile[s] (per|an) hour|mph)", out: mile_per_hour}
      - {in: "(kilometer[s] (per|an) hour|kph|km over h)", out: kilometer_per_hour}
      - {in: "meter[s] (per|a) second", out: meter_per_second}
      - {in: "knot[s]", out: knot}
      - {in: "square meter[s]", out: "meter ** 2"}
      - {in: "square (foot|feet)", out: "foot ** 2"}
      - {in: "square kilometer[s]", out: "kilometer ** 2"}
      - {in: "square mile[s]", out: "mile ** 2"}
      - {in: "acre[s]", out: acre}
      - {in: "hectare[s]", out: hectare}
      - {in: "second[s]", out: second}
      - {in: "minute[s]", out: minute}
      - {in: "hour[s]", out: hour}
      - {in: "day[s]", out: day}
      - {in: "week[s]", out: week}
      - {in: "month[s]", out: month}
      - {in: "year[s]", out: year}
      - {in: "(calorie[s]|kcal)", out: kilocalorie}
      - {in: "kilojoule[s]", out: kilojoule}
      - {in: "(megabyte[s]|mb)", out: megabyte}
      - {in: "(gigabyte[s]|gb)", out: gigabyte}
      - {in: "(terabyte[s]|tb)", out: terabyte}
      - {in: "bar", out: bar}
      - {in: "psi", out: psi}

replies:
  ask_from: From which unit?
  ask_to: Into which unit?
  result: "{given} is {result}."
  quantity: "{amount} {unit}"
  mismatch: "I can't convert {given} to {wanted}: they measure different things."
  # Singular and plural.
  names:
    {millimeter: [millimeter, millimeters], centimeter: [centimeter, centimeters], meter: [meter, meters],
     kilometer: [kilometer, kilometers], inch: [inch, inches], foot: [foot, feet], yard: [yard, yards],
     mile: [mile, miles], nautical_mile: [nautical mile, nautical miles], milligram: [milligram, milligrams],
     gram: [gram, grams], kilogram: [kilogram, kilograms], metric_ton: [tonne, tonnes], ton: [US ton, US tons],
     ounce: [ounce, ounces], pound: [pound, pounds], stone: [stone, stone], milliliter: [milliliter, milliliters],
     liter: [liter, liters], teaspoon: [teaspoon, teaspoons], tablespoon: [tablespoon, tablespoons],
     fluid_ounce: [fluid ounce, fluid ounces], cup: [cup, cups], pint: [US pint, US pints],
     imperial_pint: [imperial pint, imperial pints], quart: [quart, quarts], gallon: [US gallon, US gallons],
     imperial_gallon: [imperial gallon, imperial gallons], degC: [degree Celsius, degrees Celsius],
     degF: [degree Fahrenheit, degrees Fahrenheit], kelvin: [kelvin, kelvin],
     mile_per_hour: [mile per hour, miles per hour], kilometer_per_hour: [kilometer per hour, kilometers per hour],
     meter_per_second: [meter per second, meters per second], knot: [knot, knots],
     "meter ** 2": [square meter, square meters], "foot ** 2": [square foot, square feet],
     "kilometer ** 2": [square kilometer, square kilometers], "mile ** 2": [square mile, square miles],
     acre: [acre, acres], hectare: [hectare, hectares], second: [second, seconds], minute: [minute, minutes],
     hour: [hour, hours], day: [day, days], week: [week, weeks], month: [month, months], year: [year, years],
     kilocalorie: [calorie, calories], kilojoule: [kilojoule, kilojoules], megabyte: [megabyte, megabytes],
     gigabyte: [gigabyte, gigabytes], terabyte: [terabyte, terabytes], bar: [bar, bar], psi: [PSI, PSI]}
