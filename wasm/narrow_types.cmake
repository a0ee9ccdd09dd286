# embind types a string as "string or byte buffer" in both directions. Only strings cross here.
file(READ ${TYPES} declarations)
string(REPLACE "ArrayBuffer|Uint8Array|Uint8ClampedArray|Int8Array|string" "string"
       declarations "${declarations}")
file(WRITE ${TYPES} "${declarations}")
