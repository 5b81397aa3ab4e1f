"korean 15 2 h8a1i8a3j8a5",
