<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>ui::omok::BoardView</name>
    <message>
        <source>Omok board</source>
        <translation>오목판</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>마지막 수</translation>
    </message>
    <message>
        <source>winning line</source>
        <translation>승리한 줄</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>훈수</translation>
    </message>
    <message>
        <source>move %1 of the line, %2</source>
        <translation>예상 수순 %1번, %2</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>둘 수 없는 자리</translation>
    </message>
</context>
<context>
    <name>ui::omok::ClubPane</name>
    <message>
        <source>Both sides passed.</source>
        <translation>양쪽 모두 패스했습니다.</translation>
    </message>
    <message>
        <source>Large clocks</source>
        <translation>시계 크게 보기</translation>
    </message>
    <message>
        <source>Play a Gomocup engine…</source>
        <translation>Gomocup 엔진과 두기…</translation>
    </message>
    <message>
        <source>Back to the levels</source>
        <translation>단계별 상대로 돌아가기</translation>
    </message>
    <message>
        <source>%1 plays instead of the levels, unrated. Such engines know no opening rule, and play Standard in place of the Korean rule.</source>
        <translation>상대는 %1입니다. 레이팅에 들어가지 않고 오프닝 룰은 쓰지 않으며, 일반룰 대신 표준룰로 둡니다.</translation>
    </message>
    <message>
        <source>Choose the engine&apos;s program</source>
        <translation>엔진 프로그램 고르기</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>훈수: %1</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>내가 정할 차례</translation>
    </message>
    <message>
        <source>%1&apos;s choice</source>
        <translation>정할 차례: %1</translation>
    </message>
    <message>
        <source>%1 chose</source>
        <translation>%1의 선택</translation>
    </message>
    <message>
        <source>Your opponent chose</source>
        <translation>상대의 선택</translation>
    </message>
    <message>
        <source>The opening rule keeps you off the shaded points.</source>
        <translation>어둡게 표시된 자리는 오프닝 룰에 따라 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose with the buttons below first.</source>
        <translation>먼저 아래 버튼으로 정하세요.</translation>
    </message>
</context>
<context>
    <name>ui::omok::Commands</name>
    <message>
        <source>Try a problem, or a reviewed move, again</source>
        <translation>문제나 복기 중인 수를 다시 두어 보기</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Show a problem&apos;s solution</source>
        <translation>문제 정답 보기</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>다음 문제</translation>
    </message>
    <message>
        <source>Analysis: previous move</source>
        <translation>분석: 이전 수</translation>
    </message>
    <message>
        <source>Analysis: next move</source>
        <translation>분석: 다음 수</translation>
    </message>
    <message>
        <source>Analysis: first position</source>
        <translation>분석: 처음으로</translation>
    </message>
    <message>
        <source>Analysis: last move</source>
        <translation>분석: 마지막 수로</translation>
    </message>
    <message>
        <source>Analysis: next variation</source>
        <translation>분석판: 다음 변화도</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>새 판</translation>
    </message>
    <message>
        <source>Analysis: start from an empty board</source>
        <translation>분석: 빈 판에서 시작</translation>
    </message>
    <message>
        <source>Review: next mistake</source>
        <translation>복기: 다음 악수</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>더 좋은 수</translation>
    </message>
    <message>
        <source>Review: show the better move</source>
        <translation>복기: 더 좋은 수 보기</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새 판</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 판</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>수순 보기</translation>
    </message>
    <message>
        <source>Show the forced line with numbered stones, or put it away</source>
        <translation>외길 수순을 번호로 보거나 감추기</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>패스</translation>
    </message>
    <message>
        <source>Pass, where that is allowed</source>
        <translation>패스 (허용한 판에서)</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>다음 과</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>그대로</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>스왑</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>두 수 더</translation>
    </message>
    <message>
        <source>Offer ten</source>
        <translation>열 곳 내기</translation>
    </message>
    <message>
        <source>Analysis: redo an edit</source>
        <translation>분석: 다시 실행</translation>
    </message>
    <message>
        <source>Analysis: play the computer from this position</source>
        <translation>분석: 이 국면에서 컴퓨터와 두기</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Open a LAN game on the analysis board, where hints are allowed</source>
        <translation>훈수가 허용된 LAN 대국을 분석판에서 열기</translation>
    </message>
</context>
<context>
    <name>ui::omok::CoursePane</name>
    <message>
        <source>You have finished the course. Try Practice, or a game.</source>
        <translation>모든 과를 마쳤습니다. 이제 문제를 풀거나 한 판 두어 보세요.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>배울 내용</translation>
    </message>
    <message>
        <source>%1 of %2 lessons done</source>
        <translation>진도 %1/%2</translation>
    </message>
</context>
<context>
    <name>ui::omok::DailyPane</name>
    <message>
        <source>Solved!</source>
        <translation>풀었습니다!</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>풀지 못했습니다</translation>
    </message>
    <message>
        <source>The forced win slipped away.</source>
        <translation>이기는 길을 놓쳤습니다.</translation>
    </message>
    <message>
        <source>Time, with help</source>
        <translation>시간 (도움 받음)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>내가 둔 횟수</translation>
    </message>
    <message>
        <source>Keep making threats until you have five. A slower win counts too, but a move that lets the win slip ends the attempt.</source>
        <translation>오목이 될 때까지 쉬지 않고 몰아가세요. 돌아가서 이겨도 되지만, 이기는 길을 놓치면 도전이 끝납니다.</translation>
    </message>
    <message>
        <source>A hint marks this attempt as helped</source>
        <translation>훈수를 보면 도움 받은 기록으로 남습니다</translation>
    </message>
</context>
<context>
    <name>ui::omok::Fields</name>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>판 크기</translation>
    </message>
    <message>
        <source>Quick finish</source>
        <translation>빠른 승부</translation>
    </message>
    <message>
        <source>A four-three or double four that cannot be stopped wins at once.</source>
        <translation>막을 수 없는 4-3이나 4-4를 만들면 바로 이깁니다.</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>수순 표시</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>생각 시간</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>한 수에 %1초</translation>
    </message>
    <message>
        <source>First seat</source>
        <translation>첫째 자리 돌</translation>
    </message>
    <message>
        <source>My stone</source>
        <translation>내 돌</translation>
    </message>
    <message>
        <source>Always Black</source>
        <translation>항상 흑</translation>
    </message>
    <message>
        <source>Always White</source>
        <translation>항상 백</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Click twice to place</source>
        <translation>두 번 눌러서 두기</translation>
    </message>
    <message>
        <source>Warn of threes and fours</source>
        <translation>상대의 셋과 넷 알려 주기</translation>
    </message>
    <message>
        <source>A forbidden move loses</source>
        <translation>금수를 두면 패배</translation>
    </message>
    <message>
        <source>Mark forbidden points</source>
        <translation>금수 자리 표시</translation>
    </message>
    <message>
        <source>Allow passing, in renju</source>
        <translation>패스 허용 (렌주룰)</translation>
    </message>
    <message>
        <source>For clubs</source>
        <translation>동호회용</translation>
    </message>
    <message>
        <source>For level 8 and outside engines.</source>
        <translation>8단계와 외부 엔진에만 적용됩니다.</translation>
    </message>
    <message>
        <source>Loser begins</source>
        <translation>이긴 쪽이 백</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>오프닝 룰</translation>
    </message>
</context>
<context>
    <name>ui::omok::Guide</name>
    <message>
        <source>Five in a row</source>
        <translation>다섯을 이으세요</translation>
    </message>
    <message>
        <source>Omok (오목, “five stones”) is Korea&apos;s five-in-a-row. Black and White take turns to put a stone on a crossing, and Black begins. The first to line up five across, down or diagonally wins, and takes White in the next game.</source>
        <translation>흑부터 시작해 줄이 만나는 곳에 번갈아 돌을 놓습니다. 가로, 세로, 대각선으로 다섯을 먼저 이으면 이깁니다. 이긴 쪽은 다음 판에 백을 잡습니다.</translation>
    </message>
    <message>
        <source>Threes and fours</source>
        <translation>셋과 넷</translation>
    </message>
    <message>
        <source>A four threatens five, so block it at once. Three stones with both ends free are an open three: block that too, or it becomes an open four, which nobody can stop.</source>
        <translation>넷은 다음 수에 오목이 되니 바로 막아야 합니다. 양쪽이 트인 돌 셋은 열린 셋입니다. 놔두면 막을 수 없는 열린 넷이 되니 이것도 막으세요.</translation>
    </message>
    <message>
        <source>The four-three</source>
        <translation>4-3 만들기</translation>
    </message>
    <message>
        <source>Games are won by making two threats with one stone. Make a four and an open three together: your opponent has to block the four, and the three then wins.</source>
        <translation>한 수로 두 곳을 노려야 이깁니다. 넷과 열린 셋을 한꺼번에 만들면, 상대가 넷을 막는 사이에 셋을 열린 넷로 키울 수 있습니다.</translation>
    </message>
    <message>
        <source>The Korean rule</source>
        <translation>일반룰</translation>
    </message>
    <message>
        <source>Under the usual rule neither side may make two open threes with one stone (3-3). Such a point is marked with a cross, and if you try it you simply move again. Six or more in a row is allowed, but does not win.</source>
        <translation>한 수로 열린 셋을 두 개 만드는 삼삼(3-3)은 흑백 모두 금수입니다. 금수 자리는 ×로 표시되고, 눌러도 다른 곳에 다시 두면 됩니다. 여섯 이상 잇는 장목은 둘 수 있지만 이기지는 못합니다.</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>다른 규칙</translation>
    </message>
    <message>
        <source>Renju offsets the first move&apos;s advantage: only Black is barred from 3-3, 4-4 and six in a row, and White wins with five or more. Standard forbids nothing and needs exactly five. Freestyle forbids nothing, and five or more wins.</source>
        <translation>렌주룰은 먼저 두는 흑에게만 삼삼, 사사, 장목을 금하고, 백은 장목으로도 이깁니다. 표준룰은 금수가 없고 정확히 5목이어야 이깁니다. 자유룰은 금수가 없고 5목 이상이면 이깁니다.</translation>
    </message>
    <message>
        <source>Quick finish</source>
        <translation>빠른 승부</translation>
    </message>
    <message>
        <source>With this option a four-three or double four wins on the spot, if it cannot be stopped. Numbered stones show how the game would have ended.</source>
        <translation>빠른 승부를 켜면 막을 수 없는 4-3이나 4-4를 만드는 순간 이깁니다. 이어졌을 수순은 번호가 붙은 돌로 보여 줍니다.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>실력 키우기</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>커서 옮기기</translation>
    </message>
    <message>
        <source>Place a stone</source>
        <translation>돌 놓기</translation>
    </message>
    <message>
        <source>Open or save a record</source>
        <translation>기보 열기, 저장</translation>
    </message>
    <message>
        <source>Copy or paste the moves</source>
        <translation>수순 복사, 붙여넣기</translation>
    </message>
    <message>
        <source>Analysis: remove a stone</source>
        <translation>분석: 돌 들어내기</translation>
    </message>
    <message>
        <source>Learn is a course of short lessons on the board. Practice has wins, traps and defences to find; “win in N” counts your own moves up to the five. In a game, Hint draws the threat and says why. Games against the computer without hints or undos give you a rating.</source>
        <translation>배우기에서는 판 위에서 한 가지씩 익힙니다. 묘수풀이에는 이기는 문제, 금수 문제, 막는 문제가 있고, “N수 만에”는 5목이 될 때까지 내가 두는 수만 셉니다. 대국 중에 훈수를 누르면 위협을 판에 그리고 이유를 알려 줍니다. 훈수나 무르기 없이 컴퓨터와 두면 레이팅이 매겨집니다.</translation>
    </message>
    <message>
        <source>Opening rules</source>
        <translation>오프닝 룰</translation>
    </message>
    <message>
        <source>Black&apos;s first move is a great advantage, so clubs begin by a rule that evens the game: one player sets the first stones, and the other may swap colours. Choose one under Options. The board shades the points where a stone may not go, and says whose choice it is.</source>
        <translation>먼저 두는 흑이 크게 유리하므로 대회에서는 한 사람이 첫 몇 수를 놓고 상대가 흑백을 바꿀 수 있게 해 균형을 맞춥니다. 판 설정에서 고르세요. 둘 수 없는 자리는 어둡게 표시되고, 누가 정할 차례인지도 알려 줍니다.</translation>
    </message>
</context>
<context>
    <name>ui::omok::LessonWords</name>
    <message>
        <source>Five in a row</source>
        <translation>다섯 알 잇기</translation>
    </message>
    <message>
        <source>Five of your stones in a line win: across, down or diagonally. Four that need just one more are called a four. You are Black. Make five.</source>
        <translation>가로, 세로, 대각선 어느 쪽이든 내 돌 다섯 개를 나란히 놓으면 이깁니다. 하나만 더 놓으면 5목이 되는 모양을 &apos;넷&apos;이라고 합니다. 흑으로 5목을 만들어 보세요.</translation>
    </message>
    <message>
        <source>That is the whole aim of the game.</source>
        <translation>오목은 이 다섯 알을 먼저 잇는 놀이입니다.</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>정확히 5목</translation>
    </message>
    <message>
        <source>Under the Korean rule, six in a row wins nothing. Black has two lines that look ready. Complete the one that makes exactly five.</source>
        <translation>일반룰에서는 여섯 개가 이어지면 이긴 것이 아닙니다. 흑에게는 다 된 것 같은 줄이 둘 있습니다. 정확히 5목이 되는 줄을 완성하세요.</translation>
    </message>
    <message>
        <source>G10 would have made six.</source>
        <translation>G10에 두었다면 6목이었습니다.</translation>
    </message>
    <message>
        <source>The open four</source>
        <translation>열린 넷</translation>
    </message>
    <message>
        <source>A four with both ends free is an open four. One stone cannot block both ends, so it wins. Make one, and then make five.</source>
        <translation>양쪽 끝이 모두 비어 있는 넷을 &apos;열린 넷&apos;이라고 합니다. 돌 하나로 양쪽을 다 막을 수는 없으니 이기는 모양입니다. 열린 넷을 만든 다음 5목을 만드세요.</translation>
    </message>
    <message>
        <source>A three that can become an open four is called an open three.</source>
        <translation>열린 넷이 될 수 있는 셋을 &apos;열린 셋&apos;이라고 합니다.</translation>
    </message>
    <message>
        <source>A three with a gap</source>
        <translation>한 칸 띈 셋</translation>
    </message>
    <message>
        <source>An open three may have one gap in it. It is just as strong, and much easier to overlook. Make the open four, and win.</source>
        <translation>열린 셋은 가운데가 한 칸 비어 있어도 됩니다. 힘은 같은데 눈에는 훨씬 덜 띕니다. 열린 넷을 만들어 이기세요.</translation>
    </message>
    <message>
        <source>Always look for lines with a gap, on both sides.</source>
        <translation>내 돌이든 상대 돌이든 한 칸 띈 줄을 늘 살피세요.</translation>
    </message>
    <message>
        <source>Making an open three</source>
        <translation>열린 셋 만들기</translation>
    </message>
    <message>
        <source>An open three must be answered, so it keeps you on the attack. It grows from two stones with room at both ends. Make one.</source>
        <translation>열린 셋은 상대가 꼭 막아야 하므로 공격을 이어 갈 수 있습니다. 양쪽이 트인 돌 두 개에서 만들어집니다. 열린 셋을 만들어 보세요.</translation>
    </message>
    <message>
        <source>The other two lines were already blocked at one end or both.</source>
        <translation>다른 두 줄은 한쪽이나 양쪽이 이미 막혀 있었습니다.</translation>
    </message>
    <message>
        <source>Blocking a four</source>
        <translation>넷 막기</translation>
    </message>
    <message>
        <source>Before every move, look at what the last stone threatens. Your open three can wait: White has a four. Block it.</source>
        <translation>두기 전에는 늘 상대의 마지막 돌이 무엇을 노리는지 보세요. 내 열린 셋보다 백의 넷이 급합니다. 넷을 막으세요.</translation>
    </message>
    <message>
        <source>A four has only one answer, unless you can make five yourself.</source>
        <translation>내가 바로 5목을 만들 수 없다면 넷은 반드시 막아야 합니다.</translation>
    </message>
    <message>
        <source>Blocking an open three</source>
        <translation>열린 셋 막기</translation>
    </message>
    <message>
        <source>White has an open three. Next it would be an open four, and too late. Block it now, right beside its stones.</source>
        <translation>백에게 열린 셋이 있습니다. 그냥 두면 열린 넷이 되어 막을 수 없습니다. 지금 바로 옆에 붙여서 막으세요.</translation>
    </message>
    <message>
        <source>Blocked at one end, it can only become a four that you can stop.</source>
        <translation>한쪽이 막힌 셋은 넷이 되어도 막을 수 있습니다.</translation>
    </message>
    <message>
        <source>Blocking a split three</source>
        <translation>띈 셋 막기</translation>
    </message>
    <message>
        <source>A three with a gap can be blocked in three places: in the gap, or at either end. Block this one.</source>
        <translation>한 칸 띈 셋은 가운데 빈칸이나 양쪽 끝, 세 곳에서 막을 수 있습니다. 백의 띈 셋을 막아 보세요.</translation>
    </message>
    <message>
        <source>The gap is often best, since it cuts the line in two.</source>
        <translation>줄을 둘로 끊어 놓는 가운데가 좋을 때가 많습니다.</translation>
    </message>
    <message>
        <source>A four beats a three</source>
        <translation>셋보다 넷이 먼저</translation>
    </message>
    <message>
        <source>Both sides have an open three, and it is your move. A four is more urgent than a three, so you need not block. Win first.</source>
        <translation>흑과 백 모두 열린 셋이 있고 흑이 둘 차례입니다. 넷이 셋보다 급하니 막을 필요가 없습니다. 먼저 이기세요.</translation>
    </message>
    <message>
        <source>Before you block a three, see whether your fours can win.</source>
        <translation>셋을 막기 전에 넷으로 이길 수 있는지부터 보세요.</translation>
    </message>
    <message>
        <source>The four-three</source>
        <translation>사삼(4-3)</translation>
    </message>
    <message>
        <source>One threat is simply blocked, so make two with one stone: a four and an open three. Find where Black&apos;s two lines cross, and win.</source>
        <translation>위협이 하나뿐이면 막히고 맙니다. 돌 하나로 넷과 열린 셋을 함께 만드세요. 흑의 두 줄이 만나는 자리를 찾아 이겨 보세요.</translation>
    </message>
    <message>
        <source>White had to block the four, and the three did the rest. Most games end this way.</source>
        <translation>백이 넷을 막는 사이에 셋이 열린 넷이 되었습니다. 승부는 대개 이렇게 납니다.</translation>
    </message>
    <message>
        <source>The double four</source>
        <translation>사사(4-4)</translation>
    </message>
    <message>
        <source>A three that is blocked at one end is still worth having. Here two of them meet. Make two fours at once, and win.</source>
        <translation>한쪽이 막힌 셋도 쓸모가 있습니다. 여기서는 막힌 셋 둘이 만납니다. 넷 두 개를 한꺼번에 만들어 이기세요.</translation>
    </message>
    <message>
        <source>The Korean rule allows this. In renju only White may do it.</source>
        <translation>일반룰에서는 4-4를 둘 수 있습니다. 렌주룰에서는 백만 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Stopping a four-three</source>
        <translation>사삼 미리 막기</translation>
    </message>
    <message>
        <source>White has no open three, but is one stone from a four-three. Find that point, and take it or spoil one of its lines.</source>
        <translation>백에게 열린 셋은 없지만 한 수만 더 두면 4-3입니다. 그 자리를 찾아 먼저 차지하거나 두 줄 가운데 하나를 끊으세요.</translation>
    </message>
    <message>
        <source>Once a four-three is on the board it is too late, so look one move ahead.</source>
        <translation>4-3은 놓이고 나면 늦습니다. 한 수 앞을 내다보세요.</translation>
    </message>
    <message>
        <source>Which end to block</source>
        <translation>어느 쪽을 막을까</translation>
    </message>
    <message>
        <source>A blocked three can still become a four at its other end. At one end, that four would make a four-three. Block the end that matters.</source>
        <translation>셋은 한쪽을 막아도 반대쪽으로 넷이 될 수 있습니다. 그 넷이 4-3이 되는 쪽이 있습니다. 위험한 쪽을 막으세요.</translation>
    </message>
    <message>
        <source>Block on the side where your opponent has more stones.</source>
        <translation>상대 돌이 많은 쪽을 막는 것이 요령입니다.</translation>
    </message>
    <message>
        <source>Preparing a four-three</source>
        <translation>사삼 준비하기</translation>
    </message>
    <message>
        <source>Black has a blocked three, but no line to go with it yet. Make an open three first, with a stone that also starts that line. Win in 4.</source>
        <translation>흑에게 막힌 셋은 있지만 짝이 될 줄이 아직 없습니다. 그 줄도 함께 생기는 자리에 먼저 열린 셋을 만드세요. 4수 만에 이깁니다.</translation>
    </message>
    <message>
        <source>The best attacking moves threaten on one line and build on another.</source>
        <translation>한 줄로는 위협하고 다른 줄로는 다음을 준비하는 수가 좋은 공격입니다.</translation>
    </message>
    <message>
        <source>Winning by fours</source>
        <translation>넷으로 몰아 이기기</translation>
    </message>
    <message>
        <source>White has an open three, so only fours will keep the move. Let one four place the stone that a four-three needs. Win in 4.</source>
        <translation>백에게 열린 셋이 있으니 넷을 두어야만 공격을 이어 갈 수 있습니다. 넷을 두면서 4-3에 필요한 돌을 놓으세요. 4수 만에 이깁니다.</translation>
    </message>
    <message>
        <source>Each four leaves one answer, so you can read such a win to its end.</source>
        <translation>넷은 막는 자리가 하나뿐이라 끝까지 수를 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>A chain of fours</source>
        <translation>넷 이어 가기</translation>
    </message>
    <message>
        <source>Each four can make the three for the next. Follow the chain in your head before you begin, since a four cannot be played twice. Win in 5.</source>
        <translation>넷을 둔 돌이 다음 넷의 재료가 됩니다. 한 번 쓴 넷은 다시 쓸 수 없으니 머릿속으로 끝까지 읽은 다음 시작하세요. 5수 만에 이깁니다.</translation>
    </message>
    <message>
        <source>Players call this a VCF: victory by continuous fours.</source>
        <translation>넷만 이어 두어 이기는 것을 VCF라고도 합니다.</translation>
    </message>
    <message>
        <source>The forbidden 3-3</source>
        <translation>삼삼(3-3) 금수</translation>
    </message>
    <message>
        <source>Under the Korean rule, nobody may make two open threes with one stone. Pick the point where Black may not play.</source>
        <translation>일반룰에서는 흑도 백도 돌 하나로 열린 셋 두 개를 만들 수 없습니다. 흑이 둘 수 없는 자리를 짚어 보세요.</translation>
    </message>
    <message>
        <source>In a game such a point has a cross. If you try it, you simply move again.</source>
        <translation>대국에서는 금수 자리에 ×가 표시되고, 거기에 두면 다시 두게 됩니다.</translation>
    </message>
    <message>
        <source>Renju&apos;s forbidden points</source>
        <translation>렌주룰의 금수</translation>
    </message>
    <message>
        <source>In renju White may play anywhere, but Black may make no 3-3, no 4-4 and no six in a row. Pick one of Black&apos;s two forbidden points.</source>
        <translation>렌주룰에서 백은 어디든 둘 수 있지만 흑은 3-3, 4-4, 6목이 모두 금수입니다. 흑의 금수 두 곳 가운데 하나를 짚어 보세요.</translation>
    </message>
    <message>
        <source>H8 makes two fours, and F4 makes six. That leaves Black only the four-three.</source>
        <translation>H8은 4-4, F4는 6목입니다. 그래서 흑은 4-3으로 이겨야 합니다.</translation>
    </message>
    <message>
        <source>White&apos;s trap</source>
        <translation>금수 노리기</translation>
    </message>
    <message>
        <source>Black may not play a forbidden point even to block. H8 is Black&apos;s 3-3. As White, make a four that can only be blocked there, and win.</source>
        <translation>흑은 막기 위해서라도 금수 자리에는 둘 수 없습니다. H8은 흑의 3-3 자리입니다. 백으로 그 자리에서만 막을 수 있는 넷을 만들어 이기세요.</translation>
    </message>
    <message>
        <source>With a forbidden point on its line, one plain four is enough.</source>
        <translation>줄 위에 금수 자리가 있으면 넷 하나로도 이깁니다.</translation>
    </message>
    <message>
        <source>Making a forbidden point</source>
        <translation>금수 만들기</translation>
    </message>
    <message>
        <source>A four decides where Black&apos;s next stone goes. As White, force a stone that turns H8 into a 3-3, and then use it. Win in 3.</source>
        <translation>넷을 두면 흑이 둘 자리를 내가 정할 수 있습니다. 백으로 흑돌을 끌어와 H8을 3-3 자리로 만든 다음 그 자리를 노리세요. 3수 만에 이깁니다.</translation>
    </message>
    <message>
        <source>As Black, check what each forced block does to your own lines.</source>
        <translation>흑을 잡았을 때는 막는 돌 때문에 금수가 생기지 않는지 살피세요.</translation>
    </message>
    <message>
        <source>The first two moves</source>
        <translation>첫 두 수</translation>
    </message>
    <message>
        <source>Black begins in the centre, where lines have the most room. White should stay close and take one of those lines away. Play White&apos;s first stone.</source>
        <translation>흑은 어느 쪽으로든 뻗을 수 있는 한가운데에서 시작합니다. 백은 바짝 붙어서 그 줄 하나를 끊어야 합니다. 백의 첫 수를 두어 보세요.</translation>
    </message>
    <message>
        <source>Beside it is called a direct opening, and diagonal to it an indirect one.</source>
        <translation>바로 옆에 붙이면 직접 주형, 대각선에 붙이면 간접 주형이라고 합니다.</translation>
    </message>
    <message>
        <source>The third move</source>
        <translation>세 번째 수</translation>
    </message>
    <message>
        <source>Early on, build twos with room at both ends, and save your threes until they lead somewhere. Play a stone that touches both stones on the board.</source>
        <translation>초반에는 양쪽이 트인 둘을 많이 만들고, 셋은 이어지는 수가 보일 때까지 아껴 두세요. 판에 있는 두 돌에 모두 닿는 자리에 두어 보세요.</translation>
    </message>
    <message>
        <source>These are Black&apos;s strongest starts, Kagetsu and Ugetsu. Clubs use opening rules to even the game.</source>
        <translation>흑에게 가장 좋은 주형인 화월과 우월입니다. 그래서 대회에서는 오프닝 룰로 균형을 맞춥니다.</translation>
    </message>
</context>
<context>
    <name>ui::omok::Module</name>
    <message>
        <source>Omok</source>
        <translation>오목</translation>
    </message>
    <message>
        <source>Five in a row, against the computer or a friend</source>
        <translation>컴퓨터나 친구와 다섯 알 잇기</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>둘이 두기</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>묘수풀이</translation>
    </message>
    <message>
        <source>LAN</source>
        <translation>LAN</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n수</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>분석판</translation>
    </message>
    <message>
        <source>Move %1, your turn</source>
        <translation>%1수째, 내 차례</translation>
    </message>
    <message>
        <source>Move %1, %2 to play</source>
        <translation>%1수째, %2 차례</translation>
    </message>
    <message>
        <source>2 players</source>
        <translation>둘이 두기</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
</context>
<context>
    <name>ui::omok::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>기보</translation>
    </message>
</context>
<context>
    <name>ui::omok::OpeningWords</name>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>프로</translation>
    </message>
    <message>
        <source>Long Pro</source>
        <translation>롱 프로</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>스왑</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>스왑2</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>RIF</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>야마구치</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>수시르브-8</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>타라구치-10</translation>
    </message>
    <message>
        <source>Black begins in the centre, and its second stone goes outside the 5×5.</source>
        <translation>흑은 천원에서 시작하고, 두 번째 돌은 가운데 5×5 밖에 둡니다.</translation>
    </message>
    <message>
        <source>Black begins in the centre, and its second stone goes outside the 7×7.</source>
        <translation>흑은 천원에서 시작하고, 두 번째 돌은 가운데 7×7 밖에 둡니다.</translation>
    </message>
    <message>
        <source>One places three stones, and the other picks a colour.</source>
        <translation>한 사람이 세 수를 놓으면 상대가 흑백을 고릅니다.</translation>
    </message>
    <message>
        <source>One places three stones. The other picks a colour, or adds two and hands the choice back.</source>
        <translation>한 사람이 세 수를 놓으면 상대가 흑백을 고르거나, 두 수를 더 놓고 선택을 넘깁니다.</translation>
    </message>
    <message>
        <source>Three stones, a swap, and two fifth moves of which White keeps one.</source>
        <translation>세 수 뒤에 스왑하고, 흑이 낸 5수 두 곳 가운데 백이 하나를 고릅니다.</translation>
    </message>
    <message>
        <source>Three stones and a number, a swap, and that many fifth moves.</source>
        <translation>세 수와 5수의 개수를 정한 뒤 스왑하고, 그만큼 5수를 냅니다.</translation>
    </message>
    <message>
        <source>Three stones, a swap, the fourth with a number, a swap, and that many fifth moves.</source>
        <translation>세 수 뒤에 스왑하고, 4수와 5수의 개수를 정한 뒤 다시 스왑하고, 그만큼 5수를 냅니다.</translation>
    </message>
    <message>
        <source>A swap after each of the first five stones, or ten fifth moves.</source>
        <translation>5수까지 한 수마다 스왑할 수 있고, 5수 열 곳을 낼 수도 있습니다.</translation>
    </message>
    <message>
        <source>It is played under the renju rule.</source>
        <translation>렌주룰로 둡니다.</translation>
    </message>
    <message>
        <source>Place move %1 (%2) outside the central %3×%3.</source>
        <translation>%1수째(%2)를 가운데 %3×%3 밖에 두세요.</translation>
    </message>
    <message>
        <source>Place move %1 (%2) in the centre.</source>
        <translation>%1수째(%2)를 천원에 두세요.</translation>
    </message>
    <message>
        <source>Place move %1 (%2) inside the central %3×%3.</source>
        <translation>%1수째(%2)를 가운데 %3×%3 안에 두세요.</translation>
    </message>
    <message>
        <source>Place move %1 (%2) anywhere.</source>
        <translation>%1수째(%2)를 원하는 곳에 두세요.</translation>
    </message>
    <message>
        <source>Stay %1, or swap and play %2.</source>
        <translation>그대로 %1을 잡거나, 스왑해서 %2을 잡으세요.</translation>
    </message>
    <message numerus="yes">
        <source>Black will offer %n fifth move(s).</source>
        <translation>
            <numerusform>흑은 5수를 %n곳 냅니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name how many fifth moves Black must offer.</source>
        <translation>흑이 낼 5수의 개수를 정하세요.</translation>
    </message>
    <message>
        <source>Pick the fifth move that stays on the board.</source>
        <translation>판에 남길 5수를 고르세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n fifth move(s)</source>
        <translation>
            <numerusform>5수 %n곳</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>흑백 바꾸기(스왑)</translation>
    </message>
    <message>
        <source>Keep colours</source>
        <translation>흑백 그대로 두기</translation>
    </message>
    <message>
        <source>Kansei</source>
        <translation>한성</translation>
    </message>
    <message>
        <source>Keigetsu</source>
        <translation>계월</translation>
    </message>
    <message>
        <source>Sosei</source>
        <translation>소성</translation>
    </message>
    <message>
        <source>Kagetsu</source>
        <translation>화월</translation>
    </message>
    <message>
        <source>Zangetsu</source>
        <translation>잔월</translation>
    </message>
    <message>
        <source>Ugetsu</source>
        <translation>우월</translation>
    </message>
    <message>
        <source>Kinsei</source>
        <translation>금성</translation>
    </message>
    <message>
        <source>Shogetsu</source>
        <translation>송월</translation>
    </message>
    <message>
        <source>Kyugetsu</source>
        <translation>구월</translation>
    </message>
    <message>
        <source>Shingetsu</source>
        <translation>신월</translation>
    </message>
    <message>
        <source>Zuisei</source>
        <translation>서성</translation>
    </message>
    <message>
        <source>Sangetsu</source>
        <translation>산월</translation>
    </message>
    <message>
        <source>Yusei</source>
        <translation>유성</translation>
    </message>
    <message>
        <source>Chosei</source>
        <translation>장성</translation>
    </message>
    <message>
        <source>Kyogetsu</source>
        <translation>협월</translation>
    </message>
    <message>
        <source>Kosei</source>
        <translation>항성</translation>
    </message>
    <message>
        <source>Suigetsu</source>
        <translation>수월</translation>
    </message>
    <message>
        <source>Ryusei</source>
        <translation>유성</translation>
    </message>
    <message>
        <source>Ungetsu</source>
        <translation>운월</translation>
    </message>
    <message>
        <source>Hogetsu</source>
        <translation>포월</translation>
    </message>
    <message>
        <source>Rangetsu</source>
        <translation>람월</translation>
    </message>
    <message>
        <source>Gingetsu</source>
        <translation>은월</translation>
    </message>
    <message>
        <source>Myojo</source>
        <translation>명성</translation>
    </message>
    <message>
        <source>Shagetsu</source>
        <translation>사월</translation>
    </message>
    <message>
        <source>Meigetsu</source>
        <translation>명월</translation>
    </message>
    <message>
        <source>Suisei</source>
        <translation>혜성</translation>
    </message>
    <message>
        <source>Or offer ten fifth moves, with no swap.</source>
        <translation>스왑 없이 5수 열 곳을 낼 수도 있습니다.</translation>
    </message>
    <message>
        <source>Or place two more stones, and let the other choose.</source>
        <translation>두 수를 더 놓고 상대에게 고르게 할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Offer fifth moves: %1 of %2 so far. No two may mirror each other.</source>
        <translation>5수 후보를 놓으세요(%1/%2). 서로 대칭인 자리는 안 됩니다.</translation>
    </message>
    <message>
        <source>Place two more stones</source>
        <translation>두 수 더 놓기</translation>
    </message>
    <message>
        <source>Offer ten fifth moves</source>
        <translation>5수 열 곳 내기</translation>
    </message>
</context>
<context>
    <name>ui::omok::OutsideEngine</name>
    <message>
        <source>The engine could not be started: %1</source>
        <translation>엔진을 실행하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>The engine did not answer in time.</source>
        <translation>엔진이 제시간에 답하지 않았습니다.</translation>
    </message>
    <message>
        <source>The engine stopped running.</source>
        <translation>엔진이 종료되었습니다.</translation>
    </message>
    <message>
        <source>The engine made an illegal move: %1</source>
        <translation>엔진이 둘 수 없는 곳에 두었습니다: %1</translation>
    </message>
    <message>
        <source>The engine refused: %1</source>
        <translation>엔진이 거부했습니다: %1</translation>
    </message>
</context>
<context>
    <name>ui::omok::PlayPane</name>
    <message>
        <source>Take turns to place a stone on a crossing. Five in a row wins: across, down or diagonally. F1 tells more.</source>
        <translation>번갈아 돌을 놓아 가로, 세로, 대각선으로 다섯을 먼저 이으면 이깁니다. 자세한 규칙은 F1을 누르세요.</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>추천: %1</translation>
    </message>
    <message>
        <source>%1 has no legal point, and passes.</source>
        <translation>%1은 둘 곳이 없어 패스합니다.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>아직 내 차례가 아닙니다.</translation>
    </message>
    <message>
        <source>vs level %1</source>
        <translation>%1단계 전적</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>상대 전적</translation>
    </message>
    <message>
        <source>Looking for the move that decided it…</source>
        <translation>승부가 갈린 수를 찾는 중…</translation>
    </message>
    <message>
        <source>No single move decided this game.</source>
        <translation>승부를 가른 한 수는 없었습니다.</translation>
    </message>
    <message>
        <source>The losing move: %1, %2</source>
        <translation>패착은 %1수째 %2</translation>
    </message>
    <message>
        <source>The turning point: %1, %2</source>
        <translation>승부처는 %1수째 %2</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>레이팅 %1</translation>
    </message>
    <message>
        <source>Moves played</source>
        <translation>총 수</translation>
    </message>
    <message>
        <source>Good moves</source>
        <translation>좋은 수</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>With a %1, in %2 moves</source>
        <translation>%1 공격으로 %2수째에 끝났습니다.</translation>
    </message>
    <message>
        <source>Press Hint again to take it.</source>
        <translation>그래도 보려면 한 번 더 누르세요.</translation>
    </message>
    <message>
        <source>A hint makes this game unrated</source>
        <translation>훈수를 보면 이 판은 레이팅에서 빠집니다</translation>
    </message>
    <message>
        <source>Watch out</source>
        <translation>조심하세요</translation>
    </message>
    <message>
        <source>%1 has an open three. Block it, or make a four.</source>
        <translation>%1에게 열린 셋이 있습니다. 막거나 넷을 만드세요.</translation>
    </message>
    <message>
        <source>%1 has a four, and makes five next unless you block it.</source>
        <translation>%1에게 넷이 있습니다. 막지 않으면 5목이 됩니다.</translation>
    </message>
    <message>
        <source>Play on from there</source>
        <translation>그 수부터 다시 두어 보기</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1이 패스했습니다.</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>판 표시와 착수</translation>
    </message>
    <message>
        <source>Rating kept (with help)</source>
        <translation>레이팅&#xa0;유지 (도움&#xa0;받음)</translation>
    </message>
</context>
<context>
    <name>ui::omok::PracticePane</name>
    <message>
        <source>%1 to play and defend</source>
        <translation>%1 차례, 막아 내세요</translation>
    </message>
    <message>
        <source>%1 threatens to win in %2. Stop that with one move.</source>
        <translation>%1이 %2수 만에 이기려 합니다. 한 수로 막으세요.</translation>
    </message>
    <message>
        <source>Use a point where %1 may not play.</source>
        <translation>%1의 금수 자리를 노리세요.</translation>
    </message>
    <message>
        <source>This one will come back for another try.</source>
        <translation>이 문제는 나중에 한 번 더 나옵니다.</translation>
    </message>
    <message>
        <source>%1 to play: find the move</source>
        <translation>%1 차례, 어디에 둘까요?</translation>
    </message>
</context>
<context>
    <name>ui::omok::Presenter</name>
    <message>
        <source>You cannot play there</source>
        <translation>둘 수 없는 자리입니다</translation>
    </message>
</context>
<context>
    <name>ui::omok::ProblemList</name>
    <message>
        <source>unsolved</source>
        <translation>아직 못 풂</translation>
    </message>
    <message>
        <source>solved with help</source>
        <translation>도움 받아 해결</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>해결</translation>
    </message>
</context>
<context>
    <name>ui::omok::ProblemPane</name>
    <message>
        <source>That is too deep to judge</source>
        <translation>너무 깊어서 판정하지 못했습니다</translation>
    </message>
    <message>
        <source>It may work, but there is a clearer way. Look for that one.</source>
        <translation>되는 수일 수도 있지만 더 분명한 길이 있습니다. 그 길을 찾아보세요.</translation>
    </message>
    <message>
        <source>The win from here is too long to show. Undo for a shorter one.</source>
        <translation>여기서 이기는 수순은 너무 깁니다. 무르고 더 짧은 길을 찾아보세요.</translation>
    </message>
    <message>
        <source>Left alone, %1 wins as the numbered stones show. Spoil that line.</source>
        <translation>그냥 두면 %1이 번호 순서대로 이깁니다. 이 수순을 끊으세요.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>%1에 두어 보세요.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Correct!</source>
        <translation>정답입니다!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>그 자리가 아닙니다</translation>
    </message>
    <message>
        <source>That still wins, though there was a quicker way</source>
        <translation>이 수로도 이기지만 더 빠른 길이 있었습니다</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>맞습니다!</translation>
    </message>
    <message>
        <source>Now make five.</source>
        <translation>이제 5목을 만드세요.</translation>
    </message>
    <message>
        <source>Now win in %1.</source>
        <translation>이제 %1수 만에 이기세요.</translation>
    </message>
    <message>
        <source>%1 still wins, as the numbered stones show. Try another point.</source>
        <translation>그래도 %1이 번호 순서대로 이깁니다. 다른 자리에 두어 보세요.</translation>
    </message>
    <message>
        <source>Try another point.</source>
        <translation>다른 자리를 찾아보세요.</translation>
    </message>
    <message>
        <source>That gives %1 time to answer. Undo, and look again.</source>
        <translation>%1에게 받을 틈을 주었습니다. 무르고 다시 살펴보세요.</translation>
    </message>
    <message>
        <source>The answer %1 leaves no forced win in sight. Undo, and look again.</source>
        <translation>상대가 %1에 받으면 이기는 길이 보이지 않습니다. 무르고 다시 살펴보세요.</translation>
    </message>
</context>
<context>
    <name>ui::omok::ProblemPicker</name>
    <message>
        <source>My missed wins</source>
        <translation>내가 놓친 승리</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 solved</source>
        <translation>%1 · %2/%3 해결</translation>
    </message>
    <message>
        <source>Kind of problem</source>
        <translation>문제 종류</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제 목록</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>지난 대국을 살펴보는 중입니다…</translation>
    </message>
    <message>
        <source>When you overlook a forced win in a game, it appears here.</source>
        <translation>대국에서 이기는 수를 놓치면 여기에 문제로 모입니다.</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>모든 규칙</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>모든 난이도</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>To try again · %1</source>
        <translation>다시 풀 문제 · %1개</translation>
    </message>
    <message>
        <source>Forced wins</source>
        <translation>이기는 문제</translation>
    </message>
    <message>
        <source>Forbidden points</source>
        <translation>금수 문제</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>막는 문제</translation>
    </message>
    <message>
        <source>None here has this rule and level.</source>
        <translation>이 규칙과 난이도에 맞는 문제가 없습니다.</translation>
    </message>
    <message>
        <source>A problem that you miss waits here until you solve it at the first try.</source>
        <translation>틀린 문제는 한 번에 풀 때까지 여기에 남습니다.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>My problem set</source>
        <translation>내 문제집</translation>
    </message>
    <message>
        <source>Open an SGF file of problems, and choose Record ▸ Print and teach.</source>
        <translation>문제가 담긴 SGF 파일을 열고 기보 ▸ 인쇄와 문제집을 고르세요.</translation>
    </message>
</context>
<context>
    <name>ui::omok::Statistics</name>
    <message>
        <source>Rating over time</source>
        <translation>레이팅 변화</translation>
    </message>
    <message>
        <source>LAN opponents</source>
        <translation>LAN 상대 전적</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>승</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>패</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>무</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>Games against the computer</source>
        <translation>컴퓨터 대전 수</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>레이팅</translation>
    </message>
    <message>
        <source>Suggested level</source>
        <translation>추천 단계</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>대국 수</translation>
    </message>
    <message>
        <source>Latest rated games</source>
        <translation>최근 대국</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>그 밖의 상대</translation>
    </message>
</context>
<context>
    <name>ui::omok::Words</name>
    <message>
        <source>Pass</source>
        <translation>패스</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>흑</translation>
    </message>
    <message>
        <source>White</source>
        <translation>백</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>빈자리</translation>
    </message>
    <message>
        <source>Korean rule</source>
        <translation>일반룰</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>렌주룰</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>표준룰</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>자유룰</translation>
    </message>
    <message>
        <source>Black may not make a double three, a double four, or six in a row.</source>
        <translation>흑만 삼삼, 사사, 장목을 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>Quick finish</source>
        <translation>빠른 승부</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>%1단계 · %2</translation>
    </message>
    <message>
        <source>%1 · Rating %2</source>
        <translation>%1 · 레이팅 %2</translation>
    </message>
    <message>
        <source>Forbidden: six or more in a row</source>
        <translation>금수: 장목(여섯 이상)</translation>
    </message>
    <message>
        <source>Forbidden: double four (4-4)</source>
        <translation>금수: 사사(4-4)</translation>
    </message>
    <message>
        <source>Forbidden: double three (3-3)</source>
        <translation>금수: 삼삼(3-3)</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>이미 끝난 대국입니다.</translation>
    </message>
    <message>
        <source>That point is off the board.</source>
        <translation>판을 벗어난 자리입니다.</translation>
    </message>
    <message>
        <source>There is already a stone on %1.</source>
        <translation>%1에는 이미 돌이 있습니다.</translation>
    </message>
    <message>
        <source>%1 is forbidden: it makes six or more in a row.</source>
        <translation>%1 자리는 여섯 이상이 이어지는 장목 금수입니다.</translation>
    </message>
    <message>
        <source>%1 is forbidden: it makes two fours at once (4-4).</source>
        <translation>%1 자리는 넷이 한꺼번에 두 개 생기는 사사(4-4) 금수입니다.</translation>
    </message>
    <message>
        <source>%1 is forbidden: it makes two open threes at once (3-3).</source>
        <translation>%1 자리는 열린 셋이 한꺼번에 두 개 생기는 삼삼(3-3) 금수입니다.</translation>
    </message>
    <message>
        <source>Only a player with no legal point may pass.</source>
        <translation>둘 곳이 없을 때만 패스할 수 있습니다.</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>무효</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>무승부</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>이겼습니다!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>졌습니다</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>흑 승</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>백 승</translation>
    </message>
    <message>
        <source>%1 made five in a row.</source>
        <translation>%1이 5목을 만들었습니다.</translation>
    </message>
    <message>
        <source>%1 made a threat that cannot be stopped. The board shows what would have followed.</source>
        <translation>%1의 공격을 막을 수 없습니다. 이어질 수순을 판에 표시했습니다.</translation>
    </message>
    <message>
        <source>There is nowhere left to play.</source>
        <translation>더 둘 곳이 없습니다.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1이 기권했습니다.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1이 시간을 다 썼습니다.</translation>
    </message>
    <message>
        <source>Both sides agreed to a draw.</source>
        <translation>서로 비기기로 했습니다.</translation>
    </message>
    <message>
        <source>The game was abandoned.</source>
        <translation>대국이 중단되었습니다.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>훈수: %1</translation>
    </message>
    <message>
        <source>Makes five and wins.</source>
        <translation>5목을 만들어 이깁니다.</translation>
    </message>
    <message>
        <source>Blocks a four. Anything else loses at once.</source>
        <translation>상대의 넷을 막습니다. 다른 곳에 두면 바로 집니다.</translation>
    </message>
    <message>
        <source>Makes an open four and wins in %1.</source>
        <translation>열린 넷을 만듭니다. 이 수부터 %1번 두면 이깁니다.</translation>
    </message>
    <message>
        <source>Makes a double four and wins in %1.</source>
        <translation>4-4를 만듭니다. 이 수부터 %1번 두면 이깁니다.</translation>
    </message>
    <message>
        <source>Makes a four-three and wins in %1.</source>
        <translation>4-3을 만듭니다. 이 수부터 %1번 두면 이깁니다.</translation>
    </message>
    <message>
        <source>Makes a double three and wins in %1.</source>
        <translation>3-3을 만듭니다. 이 수부터 %1번 두면 이깁니다.</translation>
    </message>
    <message>
        <source>Wins in %1, whatever your opponent does.</source>
        <translation>여기에 두면 상대가 어떻게 막아도 %1번 안에 5목을 만듭니다.</translation>
    </message>
    <message>
        <source>Your opponent can force a win in %1. This holds out longest.</source>
        <translation>상대에게 %1번 두어 이기는 길이 있습니다. 여기가 가장 오래 버티는 자리입니다.</translation>
    </message>
    <message>
        <source>The only defence: every other move loses.</source>
        <translation>유일한 방어입니다. 다른 곳에 두면 집니다.</translation>
    </message>
    <message>
        <source>Blocks an open three before it becomes an open four.</source>
        <translation>상대의 열린 셋을 막습니다. 놔두면 열린 넷이 됩니다.</translation>
    </message>
    <message>
        <source>Stops your opponent from making two threats with one move.</source>
        <translation>상대가 노리는 양수겸장을 미리 막습니다.</translation>
    </message>
    <message>
        <source>Makes a four, which your opponent has to block.</source>
        <translation>넷을 만듭니다. 상대는 막을 수밖에 없습니다.</translation>
    </message>
    <message>
        <source>Makes an open three and keeps you on the attack.</source>
        <translation>열린 셋을 만들어 공격을 이어 갑니다.</translation>
    </message>
    <message>
        <source>Blocks an open two before it grows.</source>
        <translation>상대의 열린 둘을 미리 막아 둡니다.</translation>
    </message>
    <message>
        <source>Nothing is urgent, and this point gives your stones the most room to grow.</source>
        <translation>급한 곳은 없습니다. 돌이 뻗어 나가기 가장 좋은 자리입니다.</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>나</translation>
    </message>
    <message>
        <source>A line of exactly five wins. Neither side may make two open threes at once.</source>
        <translation>정확히 5목이면 이깁니다. 삼삼은 흑백 모두 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>A line of exactly five wins. Nothing is forbidden.</source>
        <translation>정확히 5목이면 이깁니다. 금수는 없습니다.</translation>
    </message>
    <message>
        <source>A line of five or more wins. Nothing is forbidden.</source>
        <translation>다섯 이상 이으면 이깁니다. 금수는 없습니다.</translation>
    </message>
    <message>
        <source>Starts a line of two with room at both ends.</source>
        <translation>열린 둘을 만들어 다음 공격을 준비합니다.</translation>
    </message>
    <message>
        <source>%1 wins by resignation</source>
        <translation>%1 기권승</translation>
    </message>
    <message>
        <source>%1 loses on time</source>
        <translation>%1 시간패</translation>
    </message>
    <message>
        <source>%1 to play and win in %2</source>
        <translation>%1 차례, %2수 만에 이기세요</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>열린 넷</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>넷</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>열린 셋</translation>
    </message>
    <message>
        <source>Forbidden six</source>
        <translation>6목 금수</translation>
    </message>
    <message>
        <source>Forbidden %1</source>
        <translation>%1 금수</translation>
    </message>
    <message>
        <source>%1&apos;s %2 makes an open three.</source>
        <translation>%1이 %2에 두면 열린 셋이 됩니다.</translation>
    </message>
    <message>
        <source>%1&apos;s %2 makes a four.</source>
        <translation>%1이 %2에 두면 넷이 됩니다.</translation>
    </message>
    <message>
        <source>%1&apos;s %2 makes an open four, which cannot be blocked.</source>
        <translation>%1이 %2에 두면 막을 수 없는 열린 넷이 됩니다.</translation>
    </message>
    <message>
        <source>%1&apos;s %2 makes two open threes at once.</source>
        <translation>%1이 %2에 두면 열린 셋 두 개가 함께 생깁니다.</translation>
    </message>
    <message>
        <source>%1&apos;s %2 makes a four and an open three at once.</source>
        <translation>%1이 %2에 두면 넷과 열린 셋이 함께 생깁니다.</translation>
    </message>
    <message>
        <source>%1&apos;s %2 makes two fours at once.</source>
        <translation>%1이 %2에 두면 넷 두 개가 함께 생깁니다.</translation>
    </message>
    <message>
        <source>%1&apos;s %2 makes a four, and the block is forbidden.</source>
        <translation>%1이 %2에 두면 넷이 되고, 막을 자리는 금수입니다.</translation>
    </message>
    <message>
        <source>Blocks a four, but the game is lost: your opponent can force a win in %1.</source>
        <translation>넷은 막지만 이미 진 판입니다. 상대에게 %1번 두어 이기는 길이 있습니다.</translation>
    </message>
    <message>
        <source>%1 played a forbidden move.</source>
        <translation>%1이 금수를 두었습니다.</translation>
    </message>
    <message>
        <source>Dimmed</source>
        <translation>흐리게 표시</translation>
    </message>
    <message>
        <source>Highlighted</source>
        <translation>강조 표시</translation>
    </message>
    <message>
        <source>Line to %1</source>
        <translation>%1까지 선</translation>
    </message>
    <message>
        <source>Arrow to %1</source>
        <translation>%1까지 화살표</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>세모</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>네모</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>동그라미</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>가위표</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>글자 %1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>컴퓨터</translation>
    </message>
</context>
<context>
    <name>ui::omok::teaching::Handouts</name>
    <message>
        <source>Move %1</source>
        <translation>%1수</translation>
    </message>
    <message>
        <source>Moves %1–%2</source>
        <translation>%1~%2수</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>변화도</translation>
    </message>
    <message>
        <source>Omok diagrams</source>
        <translation>오목 기보</translation>
    </message>
    <message>
        <source>Diagram %1</source>
        <translation>%1도</translation>
    </message>
    <message>
        <source>Omok problems</source>
        <translation>오목 문제</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>문제 %1</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>정답 %1</translation>
    </message>
    <message>
        <source>Any point marked △ holds.</source>
        <translation>△ 표시한 곳이면 어디든 막힙니다.</translation>
    </message>
</context>
<context>
    <name>ui::omok::teaching::Paper</name>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>파일을 쓸 수 없습니다: %1</translation>
    </message>
</context>
<context>
    <name>ui::omok::teaching::TeachingMenu</name>
    <message>
        <source>Print this line to PDF…</source>
        <translation>이 수순을 PDF로…</translation>
    </message>
    <message>
        <source>Print every game and variation to PDF…</source>
        <translation>모든 대국과 변화도를 PDF로…</translation>
    </message>
    <message>
        <source>Print problems and answers to PDF…</source>
        <translation>문제지와 정답을 PDF로…</translation>
    </message>
    <message>
        <source>Practise as a problem set</source>
        <translation>문제집으로 만들어 풀기</translation>
    </message>
    <message>
        <source>Print and teach</source>
        <translation>인쇄와 문제집</translation>
    </message>
    <message>
        <source>The answers begin on page %1.</source>
        <translation>정답은 %1쪽부터입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Your problem set has %n problem(s)</source>
        <translation>
            <numerusform>내 문제집에 %n문제를 담았습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>That would be more than %1 diagrams. Print one line instead.</source>
        <translation>그림이 %1개를 넘습니다. 수순 하나만 인쇄해 보세요.</translation>
    </message>
    <message>
        <source>Problems can be made from a file of at most %1 games.</source>
        <translation>문제는 %1판 이하의 파일로만 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>Solving game %1 of %2…</source>
        <translation>%2판 중 %1판째 푸는 중…</translation>
    </message>
    <message>
        <source>No problem was found</source>
        <translation>문제로 만들 국면이 없습니다</translation>
    </message>
    <message>
        <source>Set up a position, and play its answer as the main line.</source>
        <translation>돌을 배치한 뒤 정답을 본 수순으로 두어 보세요.</translation>
    </message>
    <message>
        <source>Print to PDF</source>
        <translation>PDF로 인쇄</translation>
    </message>
    <message>
        <source>Games left out, with no answer, forced win or defence: %1</source>
        <translation>정답도, 필승 수순도, 방어수도 없어서 뺀 대국: %1</translation>
    </message>
    <message>
        <source>The PDF is ready</source>
        <translation>PDF를 만들었습니다</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>저장하지 못했습니다</translation>
    </message>
</context>
</TS>
