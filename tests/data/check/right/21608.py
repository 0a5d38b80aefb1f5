# The last tie goes to the largest row, then the largest column.
n = int(input())
likes, room = {}, {(r, c): 0 for r in range(n) for c in range(n)}


def around(seat, whom):
    r, c = seat
    return sum(room.get(other) in whom for other in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])


for _ in range(n * n):
    pupil, *likes[pupil] = map(int, input().split())
    free = [seat for seat in room if not room[seat]]
    room[max(free, key=lambda seat: (around(seat, likes[pupil]), around(seat, [0]), seat))] = pupil
print(sum(10 ** around(seat, likes[pupil]) // 10 for seat, pupil in room.items()))
