fun main() {
    val clues = List(readLine()!!.toInt()) { readLine()!!.split(" ") }
    val secrets = (123..987).map { it.toString() }.filter { '0' !in it && it.toSet().size == 3 }
    println(secrets.count { secret ->
        clues.all { (guess, strikes, balls) ->
            val same = (0..2).count { guess[it] == secret[it] }
            same == strikes.toInt() && guess.count { it in secret } - same == balls.toInt()
        }
    })
}
