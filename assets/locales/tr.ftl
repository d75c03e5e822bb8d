## This language

# The name of its button in the trace.
language-id = turkish
language-name = Türkçe
# As for strftime.
date-format = %d.%m.%Y %H:%M
day-format = %d.%m.%Y

## Main menu

tagline = 6’dan 99’a herkes için iki zekâ oyunu
eyvan = Eyvan
surakarta = Surakarta
eyvan-about = Kaleni hedefe ilk sen ulaştır. Rakibin yolunu surlarla kes.
surakarta-about = Taşlarını halkalardan dolaştır, rakibin bütün taşlarını topla.
continue = Devam et: { $rules }, { $one } – { $two }
learn = Öğren
rules = Kurallar
games = Oyunlarım
editor = Düzenleyici
adults = Büyükler
settings = Ayarlar
quit = Çık

## Players

guest = Misafir
you = Sen
who-is-playing = Kim oynuyor?
who = Kim?
add-player = Yeni oyuncu
edit-player = Ad ve resim
delete-player = Bu oyuncuyu sil
name-and-picture = Bir resim seç. İstersen adını da yaz.
search-players = Ada göre ara
no-players = Oyuncu eklemek için ana menüde Misafir’e bas.
ask-claim = { $count ->
    [0] Misafir olarak sen mi oynadın?
   *[other] Bu yıldızlar senin mi?
}
claim-stars = Misafirin yıldızları benim
claim-note = Öyleyse misafirin dersleri ve sonuçları sana geçer. Sayfandan geri verebilirsin.
give-back = Misafirin yıldızlarını geri ver
ask-give-back = Yıldızlar misafire geri verilsin mi?
give-back-note = Kendi kazandıkların sende kalır.
ask-delete-player = { $name } silinsin mi?
delete-player-note = Dersleri, yıldızları, puanları ve oyunları da çöp kutusuna gider. Başka bir oyuncuyla oynadığı oyunlar o oyuncuda kalır.
name-empty = ad boş
name-too-long = bir ad en çok { $most } karakter olabilir
name-shared = bu ad birden çok oyuncuda var; birini oyunun içinden seçin ya da adını değiştirin
player-page = Sayfam
lessons-done = Dersler: { $done } / { $total }
puzzles-done = Bulmacalar: { $done } / { $total }
stars-earned = Yıldızlar: { $done } / { $total }
tally = Avanssız oyunlar: { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
best-beaten = Yendiğin en güçlü rakip: { $name }
rating = Puan: { $rating }
rating-wanted = Puanın, { $count } oyun daha puanlanınca görünecek.
rating-to-come = { $name }: puanı { $count } oyun sonra görünecek.
rating-to-come-you = Puanın, { $count } oyun daha oynayınca görünecek.
rated-game = Puanlı oyun
unrated-game = Puansız oyun
helped-game = Yardım aldın: yalnız yenilirsen puanın değişir
unrated-not-begun-here = Puanlanmadı: bu oyun ilk hamlesinden beri burada oynanmadı.
unrated-set-up = Puanlanmadı: oyun avansla ya da kurulmuş bir konumdan başladı.
unrated-other-rules = Puanlanmadı: yalnız kutudaki kurallarla oynanan oyunlar puanlanır.
unrated-against-guest = Puanlanmadı: misafirin puanı yok.
unrated-guided = İlk oyunlarda ipucu serbest, puan yok.
unrated-too-short = Puanlanmadı: oyun, iki taraf da hamle yapmadan bitti.
unrated-early-draw = Puanlanmadı: iki taraf da on hamle yapmadan beraberlikte anlaşıldı.
unrated-helped = { $name } için puanlanmadı: geri alma, ipucu ya da inceleme kullanılan oyun puan kazandırmaz.
unrated-helped-you = Yardım aldığın için bu oyun puan getirmedi.
unrated-counted-before = Puanlanmadı: bu oyunun ilk sonucu zaten sayıldı.
early-draw-note = İki taraf da on hamle yapmadan varılan beraberlik puanlanmaz.
delete-is-a-loss = Bu puanlı oyun sürüyor. Silersen { $name } yenilmiş sayılır.
rating-change = { $name } artık { $rating } puanda ({ $change })
rating-change-you = Yeni puanın: { $rating } ({ $change })
no-games-yet = Henüz oyun yok.
picture-cat = Kedi
picture-bear = Ayı
picture-panda = Panda
picture-frog = Kurbağa
picture-penguin = Penguen
picture-octopus = Ahtapot
picture-ladybird = Uğur Böceği
picture-tulip = Lale
picture-sun = Güneş
picture-balloon = Balon
picture-rocket = Roket
picture-robot = Robot

## The path

map = Harita
to-the-map = Yıldızını haritaya götür
home-1 = Köy
home-2 = Pamukkale
home-3 = Ilgaz
home-4 = Kapadokya
home-5 = Kaçkar
home-6 = Nemrut
home-7 = Van
home-8 = Kaf Dağı
next-step = { $game }: sıradaki adım
step-lesson = Ders: { $title }
step-puzzles = Bulmacalar
step-opponent = { $name } ile oyna
step-head-start = Avanslı oyun: { $name }
step-go-on = { $name } seni bekliyor
even-game = Dengeli oyun
even-game-means = Bilgisayar, puanına göre senin kadar iyi oynar.
badges = Rozetler
chest = Sandığım
stars-of-both-games = İki oyundan toplam
new-keepsake = Sandığında yeni bir şey var: { $name }
keepsakes-castle = Kaleler
keepsakes-flag = Bayraklar
keepsakes-stone = Taşlar
no-keepsake = Sade
new-badges = { $count ->
    [1] Yeni rozet: { $names }
   *[other] Yeni rozetler: { $names }
}
badge-jump = İlk atlayış
badge-jump-how = Oyunda bir kalenin üstünden atla.
badge-cannon = Topçubaşı
badge-cannon-how = Oyunda topçuyla ilerle.
badge-horse = Süvari
badge-horse-how = Atın karesine gel, bir sur al.
badge-capture = İlk taş
badge-capture-how = Oyunda bir taş al.
badge-tour = Büyük tur
badge-tour-how = Dört halkadan dönerek taş al.
badge-builder = Mimar
badge-builder-how = Tek surla rakibin yolunu üç adım uzat.
badge-streak = Art arda üç
badge-streak-how = Üst üste üç hamlede taş al.
badge-keeper = İyi çoban
badge-keeper-how = Altı taşın dururken rakibin son taşını al.
badge-solver = Buldum!
badge-solver-how = Bir bulmacayı ipucu almadan, ilk denemede çöz.
badge-scholar = Bulmaca kurdu
badge-scholar-how = 25 bulmaca çöz.
badge-runner = Uzun seri
badge-runner-how = Bir seride 10 bulmaca çöz.
badge-unaided = Kendi başıma
badge-unaided-how = Bir hayvanı yardım almadan yen.
badge-champion = Anka tüyü
badge-champion-how = Anka’yı yardım almadan yen.

## Everywhere

back = Geri
menu = Menü
yes = Evet
no = Hayır
cancel = Vazgeç
close = Kapat
save = Kaydet
dismiss = Kapat
less = Daha az
more = Daha fazla
decrease = Azalt
increase = Artır
unavailable = kullanılamıyor

## New game

start = Başla
person = İnsan
computer = Bilgisayar
swap-colours = Renk
seat-unnamed = { $number }. oyuncu
seat-computer = { $level } (bilgisayar)
level = Düzey { $number }: { $name }
level-1 = Civciv
level-2 = Tavşan
level-3 = Tilki
level-4 = Baykuş
level-5 = Kurt
level-6 = Kartal
level-7 = Aslan
level-8 = Anka
taste-horse = Atları çok sever.
taste-running = Hep koşar, pek sur koymaz.
taste-short-walls = Küçük surlarla tuzak kurar.
taste-building = Durmadan sur örer.
taste-hunting = Surlarını kalenin dibine koyar.
taste-cannon = Topçuyla uçar.
taste-guarding = Kendi kalesini surla korur.
taste-one-stone = Hep aynı taşıyla gezer.
taste-forward = Hep ileri koşar.
taste-diagonals = Çapraz çapraz sokulur.
taste-home = Yuvasından pek ayrılmaz.
taste-pack = Taşlarını sürü gibi bir arada tutar.
taste-wings = Kenarlardan süzülür.
taste-trading = Taş verir, taş alır.
taste-none = Çok uzağı görür.
who-starts = Kim başlasın?
running-score = Şimdiye kadarki skor
by-lot = Kura çek
lot-title = Kura çekiliyor
lot-winner = { $name } başlıyor!
lot-winner-you = Sen başlıyorsun!
named-koridor = Koridor
named-surakarta-by-count = Surakarta: taş sayılır
named-surakarta-to-the-last-stone = Surakarta: son taşa kadar
use-always = Hep bununla başla
ask-box = Kutundaki tahta da böyle mi?
box-matches = Evet, aynısı
box-differs = Hayır, değiştir
match-box = Kutuma göre değiştir
summary-eyvan = { $columns }×{ $rows } tahta. Her oyuncuda { $long } büyük, { $short } küçük sur var.
summary-figures = Topçu ve at oyunda.
summary-no-figures = Topçu ve at yok.
summary-stall = Aynı konum üçüncü kez gelirse ya da { $count } hamle boyunca taş alınmazsa oyun tıkanmış sayılır.
handicap = Avans: kim eksik başlasın?
no-handicap = Hiç kimse
fewer-walls = Eksik sur: { $count }
fewer-stones = Eksik taş: { $count }
clocks = Saatle oyna
minutes = Oyuncu başına süre: { $count } dakika
increment = Her hamlede ek süre: { $count } saniye

## At the board

turn = Sıra: { $name }
turn-you = Sıra sende
thinking = { $name } düşünüyor…
how-eyvan = Kaleni yürüt ya da bir oluğa sur koy.
how-surakarta = Taşlarından birini seç.
how-destination = İşaretli yerlerden birini seç.
how-wall = Suru nereye koyacaksın? Bir oluk seç.
bonus-cannon = Topçu! { $name } yeniden ilerleyebilir.
bonus-cannon-you = Topçu! Bir daha ilerleyebilirsin.
bonus-cannon-how = İşaretli bir kare seç ya da topçuyu sonraya sakla.
bonus-horse = At! { $name } bir sur alabilir.
bonus-horse-you = At! Bir sur alabilirsin.
bonus-horse-how = Tahtadan ya da rakibin rafından işaretli bir sur seç.
offer-cannon = Ateş! Nereye?
offer-horse = Hangi sur?
decline = İstemiyorum
pass = Pas
must-pass = { $name } pas geçmek zorunda.
must-pass-you = Pas geçmen gerekiyor.
must-pass-why = Kalenin gidecek yeri yok, konacak sur da yok.
confirm = Oyna
confirm-move = Hamlen bu mu?
confirm-move-how = Onayla ya da başka bir yer seç.
not-yours = O senin değil, rakibinin.
try-again = Olmadı. Bir daha dene!
countdown-quiet = Taş alınmazsa oyun { $count } hamle sonra bitecek.
countdown-repetition = Aynı konum ikinci kez geldi. Bir daha gelirse oyun biter.
paused = Oyun duraklatıldı.
go-on = Devam et
pause = Duraklat
undo = Geri al
redo = Yinele
hint = İpucu
draw = Beraberlik öner
resign = Pes et
ask-resign = { $name }, pes etmek istiyor musun?
ask-resign-you = Pes etmek istiyor musun?
ask-draw = İkiniz de beraberliği kabul ediyor musunuz?
ask-offer-draw = Bilgisayara beraberlik önerilsin mi?
ask-leave-unsaved = Son hamleler henüz kaydedilemedi; Eyvan daha önce kapanırsa kaybolur. Yine de çıkmak istiyor musun?
ask-quit-unsaved = Bazı değişiklikler kaydedilemedi; çıkarsan kaybolur. Yine de çıkmak istiyor musun?
dead-draw = İki taraf da dikkatli oynarsa kimse kazanamaz. Beraberlik önerebilirsin.
draw-declined = Bilgisayar oyuna devam etmek istiyor.
no-review-yet = Önceki hamlelere oyun bitince bakabilirsin.
holding-walls = Sur: { $long } büyük, { $short } küçük
holding-stones = Taş: { $count }
no-moves = Henüz hamle yok
notation-pass = pas
notation-take-long = büyük sur al
notation-take-short = küçük sur al
mute = Sesi kapat
unmute = Sesi aç
view-2d = 2B
view-3d = 3B
flip = Çevir
zoom-in = Yakınlaştır
zoom-out = Uzaklaştır
reset-view = Görünümü sıfırla

## For a screen reader, in place of pictures

said-progress = İlerleme
said-more = Daha çok seçenek
said-less = Daha az seçenek
said-theme = tema
said-new-game = Yeni oyun: { $game }
said-heading = başlık
said-at-board = { $number }. masa: { $what }
said-wins = { $name } kazandı
said-result = Girilen sonuç bu.
said-countdown = Kalan dakika: { $count }
said-left-out = alınmıyor
said-column = { $number }. sütun: { $what }
said-stars = Yıldız: { $count }
said-missed = kaçırıldı
said-hinted = ipucuyla bitti
said-solved = bitti
said-next = Buradasın
said-price = { $count } yıldızla açılır
said-earned = kazanıldı
said-unearned = henüz kazanılmadı
said-chart = Puanlı oyun: { $count }. En düşük puan: { $least }. En yüksek: { $most }.
said-chance = { $name } için şans %{ $value }
said-no-line = Motordan öneri yok
said-graph = Hamle hamle şans grafiği
said-results = ilk oyuncu { $first } kez kazandı, { $draws } beraberlik, ikinci oyuncu { $second } kez kazandı
said-digits = Yazılan rakam: { $count }
mark-good = iyi hamle
mark-mistake = hata
mark-brilliant = parlak hamle
mark-blunder = büyük hata
mark-interesting = ilginç hamle
mark-dubious = şüpheli hamle
player-name = Ad

## The board in words

said-rival = Rakip
said-none = yok
said-and = { $first } ve { $last }
said-board = Tahta, { $columns } sütun, { $rows } sıra
said-board-help = Ok tuşlarıyla gez, Enter ile seç. Öbür tuşlar için F1.
said-empty = boş
said-cannon = topçu
said-horse = at
said-castle = { $name } kalesi
said-castle-you = senin kalen
said-stone = { $name } taşı
said-stone-you = senin taşın
said-goal = { $name } hedefi
said-goal-you = senin hedefin
said-spent = { $name } kullandı
said-spent-you = sen kullandın
said-side = { $side ->
    [above] üstte
    [below] altta
    [left] solda
   *[right] sağda
}
said-shut = { $count ->
    [one] { $sides } sur
   *[other] { $sides } surlar
}
said-circuits = { $circuits ->
    [both] iki halka yolu
    [small] küçük halka yolu
    [large] büyük halka yolu
   *[none] halka yolu yok
}
said-groove = { $side ->
    [above] { $squares } üstünde
    [below] { $squares } altında
    [left] { $squares } solunda
   *[right] { $squares } sağında
}
said-wall = { $size ->
    [long] { $groove } büyük sur
   *[short] { $groove } küçük sur
}
said-built = konmuş
said-not-allowed = konamaz
said-rack = { $size ->
    [long] { $name } rafı, büyük sur: { $count }
   *[short] { $name } rafı, küçük sur: { $count }
}
said-rack-you = { $size ->
    [long] Büyük surların: { $count }
   *[short] Küçük surların: { $count }
}
said-played = { $name }: { $move }
said-played-you = Sen: { $move }
said-castle-step = kale { $to } karesine
said-jump = kale atlayarak { $to } karesine
said-ride = topçuyla { $to } karesine
said-take-wall = at sur alıyor, { $wall }
said-take-from-rack = { $size ->
    [long] at karşı raftan büyük sur alıyor
   *[short] at karşı raftan küçük sur alıyor
}
said-no-bonus = hakkını kullanmıyor
said-stone-step = { $from } taşı { $to } noktasına
said-capture = { $from } taşı { $to } taşını alıyor
said-tour = { $from } taşı, { $corners } { $count ->
    [one] köşesindeki
   *[other] köşelerindeki { $count }
} { $size ->
    [small] küçük
   *[large] büyük
} halkadan dönüp { $to } taşını alıyor
said-shifted = Son hamle. { $move }
said-undone = Geri alındı.
said-turned = Tahta çevrildi. Yukarı ok { $towards ->
    [last-rank] birinci sıradan uzaklaştırır
    [first-rank] birinci sıraya götürür
    [last-file] a sütunundan uzaklaştırır
   *[first-file] a sütununa götürür
}.
said-not-now = Şu an yapılamaz.
said-put-back = Geri bırakıldı.
said-edge = Ötesi yok.
said-no-choice = Bu taşın gidecek yeri yok.
said-horse-choices = Alabileceklerin: { $walls }
said-rack-wall = { $size ->
    [long] karşı raftan büyük sur
   *[short] karşı raftan küçük sur
}
said-may-take = at birini alabilir
said-study-board = çalışma tahtası
said-study-keys = Tahtada sol ve sağ oklar hamleleri gezer; Enter okları karelere verir.
said-says = { $name } diyor ki: { $line }
said-way-on = { $button } için Enter’a bas.
said-side-line = (dal)
said-low-time = { $name } için { $count } saniye kaldı.
said-low-time-you = { $count } saniyen kaldı.
said-time = { $minutes ->
    [0] {""}
   *[other] { $minutes } dakika{" "}
}{ $seconds } saniye
said-clock = { $name } için kalan süre: { $time }
said-clock-you = Kalan süren: { $time }
said-arrow = Ok şunu gösteriyor: { $move }
said-ring = İşaretli: { $square }
said-line = Çizginin geçtiği yerler: { $squares }
said-threat = Tehdit: { $move }
said-pending = Onayını bekliyor: { $move }
said-holding-wall = R suru çevirir, Enter koyar, Escape geri bırakır.
said-choices = Oynayabileceklerin: { $moves }
said-drawn-ring = { $colour }: { $from } üzerinde çember
said-drawn-arrow = { $colour }: ok, başı { $from }, ucu { $to }
said-castle-at = { $name } kalesi { $square } karesinde
said-castle-at-you = Kalen { $square } karesinde
said-stones = { $name }, { $count } taş: { $squares }
said-stones-you = { $count } taşın var: { $squares }
said-goals = { $name } hedefleri: { $squares }
said-goals-you = Hedeflerin: { $squares }
said-cannons = Topçular: { $squares }
said-horses = Atlar: { $squares }
said-surakarta-board = Küçük halka yolu b ve e sütunlarıyla 2 ve 5 numaralı sıralardan geçer. Büyük halka yolu c ve d sütunlarıyla 3 ve 4 numaralı sıralardan geçer. İkisinin de her köşede bir halkası vardır.
said-way = { $name } için en kısa yol { $count } adım: { $squares }
said-way-you = En kısa yolun { $count } adım: { $squares }
said-captures = { $count ->
    [0] { $name } taş alamıyor
   *[other] { $name } taş alabilir: { $moves }
}
said-captures-you = { $count ->
    [0] Alabileceğin taş yok
   *[other] Taş alabilirsin: { $moves }
}
said-no-walls = Tahtada sur yok.
said-walls = { $size ->
    [long] Büyük surlar: { $grooves }
   *[short] Küçük surlar: { $grooves }
}
said-hand = { $name } rafında { $long } büyük, { $short } küçük sur var
said-hand-you = Rafında { $long } büyük, { $short } küçük sur var
said-other-game = Bu tuş öbür oyun için.
said-no-helpers = Bu oyun yardımsız oynanıyor.
keys = Tuşlar ve sorular
question-pieces = Taşların yeri
question-walls = Surlar
question-ways = En kısa yollar
question-captures = Alınabilen taşlar
question-last = Son hamle
question-moves = Hamlelerim
question-board = Tahta
question-turn = Sıra ve süre
type-move = Hamle yaz
keys-board = Ok tuşlarıyla tahtada gez; Enter taşı seçer ya da oynar. Tab düğmelere götürür, Escape tahtaya döndürür.
keys-walls = 1 büyük, 2 küçük sur alır; R suru çevirir. P pas geçer ya da topçuyla atı kullanmadan bırakır.
keys-typing-eyvan = Bir kareye gitmek için adını yaz: e5. e3h, e ve f sütunlarında 3 ile 4 arasına; e3v, 3 ve 4 sıralarında e ile f arasına büyük sur koyar. Küçük sur için sona s ekle. Atla sur almak için başa x koy.
keys-typing-surakarta = Adımın ya da taş almanın iki noktasını yaz: b2 b3.
keys-others = H ipucu verir, S son söyleneni yineler, F tahtayı çevirir, Ctrl+Z hamleyi geri alır.
not-a-move = “{ $text }” bir hamle değil. Şunlar gibi yaz: { $examples }
not-your-turn = Sıra sende değil. Hamle oynanmadı.

## Why a move is refused

refusal-game-over = Oyun bitti.
refusal-off-board = Orası tahtanın dışında.
refusal-castle-too-far = Kale bir kare gider: ileri, geri ya da yana.
refusal-stone-too-far = Taş yalnızca yanındaki noktaya gider.
refusal-occupied = Dolu yere gidilmez. Orası dolu.
refusal-wall-in-the-way = Surdan geçilmez. Yolunda sur var.
refusal-no-corridor = Ancak iki yanın da kapalıysa atlayabilirsin.
refusal-not-cornered = Ancak iki yanın ve arkan kapalıysa atlayabilirsin.
refusal-no-long-wall = Büyük surun kalmadı.
refusal-no-short-wall = Küçük surun kalmadı.
refusal-only-across = Bu oyunda surlar yalnızca enine konur.
refusal-overlaps = Sur üstüne sur konmaz. Orada zaten sur var.
refusal-crosses = İki büyük sur birbirini kesemez.
refusal-shuts-in = Her kalenin hedefe bir yolu kalmalı. Bu kale hapsolur.
refusal-last-step = Her kale yürüyebilmeli. O kalenin gidecek karesi kalmaz.
refusal-cannon = Topçu yalnızca işaretli karelere götürür.
refusal-horse = Önce bir sur seç ya da “İstemiyorum”a bas.
refusal-no-horse = Suru ancak at alabilir.
refusal-nothing-to-take = Orada alınacak bir şey yok.
refusal-must-move = Hamlen varken pas geçemezsin.
refusal-not-your-stone = O senin taşın değil.
refusal-no-loop = Taş almak için bir halkadan dönmelisin. Oraya giden halka yok.
refusal-blocked = Taş almak için halkadan dönmelisin. Bu taş yolu kapatıyor.

## The result

outcome-win = { $name } kazandı!
outcome-win-you = Kazandın!
outcome-draw = Berabere
reason-goal = Kale hedefe vardı.
reason-no-stones = Son taş da alındı.
reason-no-move = { $name } hiçbir taşını oynatamıyor.
reason-no-move-you = Oynatacak taşın kalmadı.
reason-repetition = Aynı konum üç kez tekrarlandı.
reason-repetition-count = Aynı konum üç kez tekrarlandı; taşı çok olan kazandı.
reason-quiet = Çok uzun süredir taş alınmadı.
reason-quiet-count = Çok uzun süredir taş alınmadı; taşı çok olan kazandı.
reason-resignation = { $name } pes etti.
reason-resignation-you = Pes ettin.
reason-agreement = Oyuncular beraberlikte anlaştı.
reason-time = Süresi biten: { $name }
reason-time-you = Süren bitti.
reason-unstated = Nedeni kayıtta yazmıyor.
loss-title = Güzel oyundu!
loss-winner = Bu kez { $name } kazandı.
draws = Beraberlik: { $count }
rematch = Bir daha oyna
see-board = Tahtaya bak

## Review

review = İncele
review-game = Bu oyunu incele
reviewing = Oyun inceleniyor…
reviewing-deeply = Daha yakından inceleniyor…
accuracy = İsabet %{ $value }
next-mistake = { $count ->
    [0] Büyük hata yok
    [1] 1 hata
   *[other] { $count } hata
}
learn-from-mistakes = Hatalarımdan öğren
mistake-better = Daha iyisi: { $move }
severity-inaccuracy = Küçük hata.
severity-mistake = Hata.
severity-blunder = Büyük hata.
chance-falls = Kazanma şansı: önce %{ $before }, şimdi %{ $after }.
show-better = Daha iyisini göster
show-punishment = Devamı
why-misses-win = { $player }, { $count } hamlede kazanma fırsatını kaçırdı.
why-allows-win = { $other } artık { $count } hamlede kazanabilir.
why-wrong-goal = { $player } yanlış hedefe gidiyor.
why-misses-stone = { $player } bir taş kazanma fırsatını kaçırdı.
why-loses-stones = Kırmızı hamlelerle { $other } { $count } taş kazanır.
why-allows-exchange = Bu hamleyle { $count } taş değişilir: { $player } { $left }, { $other } { $theirs } taşla kalır.
why-misses-capture = { $player } { $place } taşını alabilirdi.
why-loses-loops = O hamleyle { $player } halkalara giden { $count } yolu daha tutardı.
why-yields-loops = Kırmızı hamlelerde { $other } halkalara giden { $count } yolu ele geçirir.
why-loses-room = O hamleyle { $player } gidecek { $count } yer daha bulurdu.
why-allows-walls = Kırmızı hamlelerdeki surlarla { $player } { $count } adım kaybeder.
why-misses-wall = O surla { $other } { $count } adım daha kaybederdi.
why-leaves-wall-open = Şimdi { $wall } suru konursa { $player } { $count } adım kaybeder.
why-leaves-crossing = { $player }, dört yolu da halkaya giden { $place } noktasını bırakıyor.
why-misses-crossing = O hamleyle { $player } dört yolu da halkaya giden { $place } noktasını tutardı.
why-misses-threat = O hamleden sonra { $other } tek surla { $count } adım kaybedebilirdi.
why-loses-goal = Kırmızı hamlelerden sonra { $player } { $place } hedefine ulaşamaz.
why-leaves-goal = O sur, { $other } için { $place } hedefine varmayı zorlaştırırdı.
why-idle-wall = Bu surla { $other } hiç adım kaybetmiyor.
why-spends-wall = { $count } adım için bir sur gitti: { $player } { $left }, { $other } { $theirs } surla kaldı.
why-loses-steps = { $player } hedefinden { $count } adım daha uzakta kalıyor.
why-allows-cannon = Kırmızı hamlelerde { $other } topçuyu kullanır.
why-allows-horse = Kırmızı hamlelerde { $other } at sayesinde bir sur alır.
why-misses-cannon = O hamleyle { $player } topçuya yaklaşırdı.
why-misses-horse = O hamleyle { $player } sur almak için ata yaklaşırdı.
why-falls-behind = Kırmızı hamlelerden sonra { $player } hedefe { $left }, { $other } { $theirs } adım uzakta.
why-worse-position = Kırmızı hamlelerden sonra { $other } öncekinden iyi durumda.

## The study board

tab-review = İncele
tab-engine = Motor
tab-explorer = Gezgin
explorer-no-games = Biten oyunlarının hiçbiri buradan devam etmemiş.
explorer-games = Oyunları göster: { $count }
found-games = Bu hamlenin oynandığı oyunlar
tab-notes = Notlar
tab-lines = Dallar
start-position = Başlangıç
engine = Motor
engine-depth = Derinlik { $depth }
draw-chance = Beraberlik %{ $value }
book = Kitap
percent = %{ $value }
wins-in = { $turns } hamlede kazanır
loses-in = { $turns } hamlede kaybeder
proved-draw = berabere
show-ways = Yollar
show-captures = Alışlar ve tehditler
wall-map = Sayılar, oraya konan surun kazandırdığı ya da kaybettirdiği adımlardır. Noktalarda yarış değişmez.
wall-map-long = Büyük sur
wall-map-short = Küçük sur
pen-green = Yeşil kalem
pen-red = Kırmızı kalem
pen-blue = Mavi kalem
pen-yellow = Sarı kalem
how-to-draw = Ok için sürükle, daire için dokun. Hamle yapmak için kalemi bırak.
clear-drawings = Çizimleri sil
comment-hint = Bu hamleye bir yorum yaz
promote-line = Dalı öne al
delete-line = Buradan sil
line-too-deep = Burada iç içe daha fazla dal açılamaz. Önce birini öne al.
save-study = Çalışma olarak kaydet
rename-study = Çalışmanın adını değiştir
study-name = Çalışmanın adı
study-is-kept = Oyunlarım’da, Çalışmalar altında durur.
unnamed-study = Adsız çalışma
first-move = Başa git
previous-move = Bir hamle geri
next-move = Bir hamle ileri
last-move = Sona git
play-on = Buradan oyna
play-computer = Bilgisayara karşı
back-to-game = Oyuna dön
back-to-study = Çalışma tahtasına dön

## Saved games

played-games = Oyunlar
studies = Çalışmalar
new-study = Yeni çalışma: { $game }
search-studies = Ada, oyuna ya da tarihe göre ara
no-studies = Çalışma, kendi dallarını, yorumlarını ve çizimlerini eklediğin bir oyun ya da konumdur. Buradan, düzenleyiciden ya da bir oyunun incelemesinden başlayabilirsin.
no-studies-found = Aramana uyan çalışma yok.
share = Dışa aktar, kopyala ya da resmini kaydet
export = Oyunu dosyaya aktar
copy = Oyunu metin olarak kopyala
save-picture = Konumu resim olarak kaydet
save-animation = Hareketli resim kaydet
copy-position = Konumu kopyala
paste-any = Oyun ya da konum yapıştır
animation-too-long = çok fazla hamle var: hareketli resim için sınır { $most }
export-games = Dışa aktar
export-chosen = Dışa aktar: { $count }
import-chosen = İçe aktar: { $count }
choose-all = Hepsini seç
choose-none = Seçimi kaldır
import-counts = Yeni: { $new }  ·  Zaten kayıtlı: { $saved }  ·  Okunamayan: { $bad }
import-unreadable = Bu oyun okunamıyor
import-saved = Zaten kayıtlı
import-moves = Hamle: { $count }
import = İçe aktar
paste = Yapıştır
search = Oyuncuya, oyuna ya da tarihe göre ara
no-games = Oynadığın her oyun buraya kaydedilir. Bir oyun dosyasını bu pencereye sürükleyip bırakabilirsin.
no-games-found = Aramana uyan oyun yok.
reading-games = Eski oyunlar okunuyor…
unfinished = Bitmedi
damaged = Bu dosya okunamıyor. Nedenini görmek için aç.
delete = Sil
ask-delete = Çöp kutusuna atılsın mı?
ask-open-part = Bu kayıtta oyun bittikten sonra da hamleler var. Oyun, bittiği yere kadar açılsın mı?
file-kind-list = Sınıf listeleri
file-kind-record = Oyun kayıtları

## Lessons and puzzles

lessons = Dersler
puzzles = Bulmacalar
next-puzzle = Sıradaki bulmaca
all-puzzles = Hepsini göster
daily-puzzles = Günün bulmacaları
daily-puzzle = Günün bulmacası
puzzles-by-idea = Bir konu seç
puzzle-run = Seriye başla
run-how =
    { $best ->
        [0] Üç yanlışa kadar gittikçe zorlaşır.
       *[other] Üç yanlışa kadar gittikçe zorlaşır. Rekorun: { $best }
    }
run-score = Çözülen: { $count } · rekorun: { $best }
run-over = Seri bitti. { $count } bulmaca çözdün.
puzzle-proved = Bu çözümün doğruluğu kesin.
puzzle-bonus = Topçu ve at ayrı hamle sayılmaz.
puzzle-judged = Bilgisayara göre en iyisi bu, ama kesin değil.
puzzle-lesson = İlgili ders: { $title }
puzzle-withdrawn = Bunu çözmüştün. Artık bulmacalar arasında yok.
puzzle-solution = Bulmaca { $number }: çözüm
study-puzzle = Çalışma tahtasında aç
also-good = İyi hamle, ama daha kısa bir yol var.
clue-castle = Kaleni oynat.
clue-wall = İşaretli karenin yanına bir sur koy.
clue-take-wall = İşaretli karenin yanındaki bir suru al.
clue-take-from-hand = Rakibin elindeki surlara bak.
clue-stone = İşaretli taşı oynat.
clue-pass = Hakkını kullanmak zorunda değilsin.
drill = Alıştırma
lines-done = Öğrenilen dal: { $number } / { $total }
line-comes-back = Yine karşına çıkacak.
lines-learnt = Hepsini biliyorsun!
also-in-study = O dalı biliyorsun. Çalışmada burada bir hamle daha var.
puzzle-rating = Bulmaca puanı: { $rating }
puzzle-grade = Tahmini zorluk { $grade }
own-rating = puanın { $rating }
puzzle-rating-wanted = Bulmaca puanın, { $count } bulmaca daha puanlanınca görünecek.
refuted = Bu olmadı.
refuted-watch = Bak, rakip ne yapıyor.
refuted-loss = Rakip işte böyle kazanır.
refuted-win = Artık o kadar hamlede kazanamazsın.
refuted-stone = Artık o kadar hamlede taş kazanamazsın.
refuted-best = Çok daha iyi bir hamle var.
refuted-not-in-study = Çalışmada burada başka bir hamle oynanıyor.
refuted-no-better = Bu, oyundaki hamleden daha iyi değil.
try-once-more = Yeniden dene
solved-with-hints = İpucu aldın; bu bulmaca yine karşına çıkacak.
mistake-number = Hata { $number } / { $total }
played-in-game = Oyundaki hamle: { $move }
lesson-number = Ders { $number } / { $total }
puzzle-number = Bulmaca { $number }
you-play = Sen bununla oynuyorsun.
lesson-your-move = Sıra sende
lesson-reply = Şimdi sıra rakipte.
lesson-done = Ders bitti!
start-again = Baştan başla
next = Sıradaki

## The editor

my-board = Benim tahtam
tab-board = Tahta
tab-rules = Kurallar
tab-rules-how = Bu tahtada hangi kurallarla oynanacağını seç.
tab-position = Konum
tool-arrow = { $number }. ok
tool-arrow-how = { $number }. oyuncunun kalesi nereden başlasın? O kareye tıkla.
tool-goal = { $number }. hedef
tool-goal-how = { $number }. oyuncunun hedeflerini eklemek ya da kaldırmak için karelere tıkla.
tool-cannon = Topçu
tool-cannon-how = Topçu eklemek ya da kaldırmak için bir kareye tıkla.
tool-horse = At
tool-horse-how = At eklemek ya da kaldırmak için bir kareye tıkla.
tool-castle = { $number }. kale
tool-castle-how = { $number }. oyuncunun kalesi nerede dursun? O kareye tıkla.
tool-long-wall = Büyük sur
tool-long-wall-how = Büyük sur eklemek ya da kaldırmak için bir oluğa tıkla.
tool-short-wall = Küçük sur
tool-short-wall-how = Küçük sur eklemek ya da kaldırmak için bir oluğa tıkla.
tool-spent = Kullanılmış
tool-spent-how = { $number }. oyuncunun kullandığı topçuya ya da ata tıkla.
tool-stone = { $number }. oyuncunun taşı
tool-stone-how = { $number }. oyuncunun taşlarını eklemek ya da kaldırmak için noktalara tıkla.
columns = Sütun: { $count }
rows = Satır: { $count }
long-walls = Büyük sur: { $count }
short-walls = Küçük sur: { $count }
hand-long =
    { $number }. oyuncuda
    büyük sur: { $count }
hand-short =
    { $number }. oyuncuda
    küçük sur: { $count }
mover-1 = Sıra 1. oyuncuda
mover-2 = Sıra 2. oyuncuda
clear-stones = Birer taş bırak
first-position = Başlangıç konumu
quiet-limit = Taş alınmayan hamle sınırı: { $count }
save-rules = Kuralları kaydet
save-position = Konumu kaydet
analyse = Çözümle
play = Oyna
rules-name = Bu kuralların adı
make-default = Yeni oyunlar bu kurallarla başlasın
not-changed = Hiçbir şey değişmedi.
ask-leave-editor = Düzenleyiciden çıkarsan değişikliklerin kaybolur. Çıkmak istiyor musun?
impossible-shared-start = İki kale aynı karede başlayamaz.
impossible-start-on-goal = Bir kale kendi hedefinde başlayamaz.
impossible-no-goal = Her oyuncuya bir hedef gerekir. Önce yenisini ekle.
impossible-wall = O sur oraya sığmıyor.
impossible-too-many-walls = Bir boydan en çok 40 sur olabilir.
impossible-no-figure = Orada topçu ya da at yok.
impossible-too-many-stones = Bir oyuncunun en çok 12 taşı olur.
impossible-over = O konumda oyun zaten bitmiş.

## Rule switches

jump = Atlama
jump-corridor = Geçit
jump-corridor-means = Kale ancak iki yanı surla ya da kenarla kapalıysa atlayabilir.
jump-cornered = Çıkmaz
jump-cornered-means = Kale ancak iki yanı da arkası da kapalıysa atlayabilir.
jump-classic = Serbest
jump-classic-means = Kale her zaman atlayabilir. Arkadaki kare kapalıysa öbür kalenin yanına inebilir.
directions = Surlar
directions-both = İki yönde
directions-both-means = Surlar enine de boyuna da konabilir.
directions-across = Enine
directions-across-means = Surlar yalnızca enine konabilir.
ride = Topçunun gidişi
ride-straight = Düz
ride-straight-means = İki adım da aynı yöne atılır.
ride-any = Dönebilir
ride-any-means = Yolda köşe dönülebilir.
taken = Atın aldığı sur
taken-keep = Sende kalır
taken-keep-means = Alınan sur senin rafına geçer.
taken-discard = Atılır
taken-discard-means = Alınan sur oyundan çıkar.
use = Figür hakkı
use-square = Kare başına
use-square-means = Her oyuncu her topçuyu ve her atı bir kez kullanabilir.
use-kind = Tür başına
use-kind-means = Her oyuncu bütün oyunda bir topçu ve bir at kullanabilir.
stalled = Oyun tıkanınca
stalled-draw = Berabere
stalled-draw-means = Tıkanan oyun berabere biter.
stalled-count = Sayım
stalled-count-means = Tıkanan oyunu taşı çok olan kazanır.
stalled-play-on = Sürdür
stalled-play-on-means = Oyun, ne kadar sürerse sürsün, son taşa kadar oynanır.

## The rules page

rule-goal = Amaç
rule-goal-text = Kalen oyuna kendi okunun üstünde başlar. Kendi rengindeki bir hedefe ilk sen varırsan kazanırsın.
rule-step = Sıra sende
rule-step-text = Tek bir şey yap: Ya kaleni bir kare ileri, geri veya yana götür ya da bir sur koy.
rule-walls = Surlar
rule-walls-text = Büyük sur iki karenin, küçük sur bir karenin önünü kapatır. Surlar üst üste gelmez, birbirini kesmez; her kalenin hedefine giden bir yolu hep kalmalıdır.
rule-jump = Atlama
rule-jump-text = İki kale karşılaşınca arada sur yoksa biri öbürünün üstünden atlayabilir.
rule-cannon = Topçu
rule-cannon-text = Topçunun karesine gelince hemen bir ya da iki adım daha atabilirsin.
rule-horse = At
rule-horse-text = Atın karesine gelince tahtadan ya da rakibin rafından bir sur alabilirsin.
rule-eyvan-house = Ek kurallar
rule-eyvan-house-text = Hiç hamlen yoksa pas geçersin. Aynı konum üçüncü kez gelirse oyun berabere biter. Kutundaki tahta farklıysa bizimkini düzenleyicide değiştir.
rule-last-stone = Amaç
rule-last-stone-text = Her oyuncunun on iki taşı var. Rakibin bütün taşlarını alan kazanır.
rule-stone-step = Adım
rule-stone-step-text = Bir taşını yanındaki boş noktaya götür; düz de olur, çapraz da. Adım atarken halka kullanılmaz.
rule-capture = Taş alma
rule-capture-text = Renkli bir çizgi boyunca, kavşaklarda sapmadan ilerle ve en az bir halkadan dön. Karşına çıkan ilk taş rakibinse onu alıp yerine geçersin. Yoldaki başka her taş seni durdurur. Taş almak zorunlu değildir.
rule-surakarta-house = Ek kurallar
rule-surakarta-house-text = Hamlesi kalmayan oyuncu kaybeder.
rule-keys = Tuşlar
rule-keys-text = Yön tuşlarıyla seç, Enter ile oyna, Esc ile bırak. H ipucu verir, S sesli okur, F tahtayı çevirir, V görünümü değiştirir, Ctrl+Z geri alır, Tab düğmeler arasında gezdirir. T ile hamle yazılır; tahtada F1, tuşlarla sorulabilen soruları gösterir.
rule-keys-eyvan = 1 ile büyük, 2 ile küçük sur alırsın; R suru çevirir, P pas geçer.

## Settings

theme-wood = Ahşap
theme-iznik = İznik çinisi
theme-night = Gece
theme-playful = Rengârenk
theme-contrast = Yüksek karşıtlık
copy-and-edit = Temanın dosyasını kopyala
themes-folder = Tema klasörünü aç
delete-theme = Bu temayı sil
theme-is-a-base = { $name } şu temaların temeli; silinirse onlar da çalışmaz: { $heirs }
change-theme = Görünüşü değiştir
open-theme = Aç
export-theme = Dışa aktar
file-kind-theme = Temalar
file-kind-picture = Resimler
file-kind-music = Müzik
tab-colours = Renkler
tab-pictures = Resimler
tab-place = Mekân
colour-board = Tahta
colour-frame = Çerçeve
colour-first = Yıldız
colour-second = Hilal
colour-walls = Surlar
colour-table = Masa
colour-menu = Menüler
colour-accent = Vurgu
hue = Ton
saturation = Canlılık
lightness = Açıklık
colour-code = Kod
image-board = Tahta
image-table = Masa
image-menu = Menünün arkası
image-first-castle = Yıldızın kalesi
image-second-castle = Hilalin kalesi
image-first-stone = Yıldızın taşları
image-second-stone = Hilalin taşları
image-first-symbol = Yıldızın yerine
image-second-symbol = Hilalin yerine
image-cannon = Topçu
image-horse = At
image-goal = Hedefler
image-panorama = 360° panorama
music = Müzik
remove-file = Kaldır
place-stone = Taş eyvan
place-tiled = Çinili eyvan
place-lamplit = Kandil ışığında
place-garden = Bahçe
place-bare = Hiçbiri
place-is-own = Bu temanın kendi panoraması var; bunların yerine o gösterilir.
quality = 3B kalitesi
quality-low = Düşük
quality-medium = Orta
quality-high = Yüksek
fullscreen = Tam ekran
text-size = Yazı boyutu: %{ $count }
volume = Ses düzeyi: %{ $count }
music-volume = Müzik: %{ $count }
at-the-board = Tahtada
coordinates = Harfleri ve sayıları göster
confirm-moves = Her hamleyi onayla
face-to-face = Karşılıklı oturma (yatay duran ekran için)
turn-to-mover = 3B tahtayı sırası gelene çevir
reduced-motion = Hareketi azalt
helpers = Yardımcılar: { $name }
full-table = Masada bütün düğmeleri hep göster
show-paths = Eyvan’da en kısa yolları göster
show-threats = Surakarta’da tehlikedeki taşları göster
coach = Koç: tehlike varsa beni uyar
read-aloud = Sesli oku
offer-read-aloud = Sana okuyayım mı?
no-voice = Türkçe ses kurulu değil
say-again = Tekrar oku
no-voice-linux = Türkçe ses bulunamadı. Şu paketleri kur: speech-dispatcher, espeak-ng; Debian, Ubuntu ve Pardus’ta ayrıca speech-dispatcher-espeak-ng.
no-voice-windows = Türkçe ses bulunamadı. Windows’ta Ayarlar, Saat ve dil, Konuşma bölümünden ekle.
no-voice-macos = Türkçe ses bulunamadı. Sistem Ayarları, Erişilebilirlik, Seslendirilen İçerik bölümünden ekle.

## Notices

notice-file = Bir dosya kullanılamadı.
notice-restored = Bir dosya bozulmuştu; yerine son sağlam hâli kondu.
notice-home-away = Dosyalarına ulaşılamıyor. Eyvan’ı açık tut: dosyalar geri gelince yaptığın her şey kaydedilir.
notice-new-file-unsaved = Dosya henüz yazılamadı. Eyvan denemeyi sürdürüyor.
notice-classes-unsaved = Sınıflar henüz kaydedilemedi. Eyvan denemeyi sürdürüyor.
notice-classes = Sınıflar okunamadı. Dosyalarına dokunulmadı.
notice-theme = Tema okunamadı; son sağlam tema kullanılıyor.
notice-theme-copied = Bu dosyayı düzenle. Kaydettiğin anda oyun değişir.
notice-theme-added = Tema eklendi.
notice-theme-missing = Temanın bir dosyası eksik; tema onsuz gösteriliyor.
notice-settings = Ayarlar okunamadı; varsayılan ayarlar kullanılıyor.
notice-settings-unsaved = Ayarlar kaydedilemedi.
notice-progress = İlerlemen okunamadı ya da kaydedilemedi.
notice-not-handed-over = Yıldızlar aktarılamadı. Hiçbiri kaybolmadı.
notice-player = Bir oyuncunun dosyası kullanılamadı. Öbür oyuncular bundan etkilenmez.
notice-unsaved = Oyun kaydedilemedi. Oynamayı sürdürebilirsin.
notice-unopened = Açılamadı.
notice-unwritten = Dosya yazılamadı.
notice-making = Dosya hazırlanıyor…
notice-deleting = Oyuncular ve oyunları siliniyor…
notice-not-deleted = Oyuncuların bazı dosyaları henüz silinemedi. Eyvan denemeyi sürdürüyor.
notice-tournament-unsaved = Turnuva henüz kaydedilemedi. Devam edebilirsiniz; Eyvan denemeyi sürdürüyor.
notice-tournament-changed = Turnuvayı az önce başka bir program değiştirdi; bu dokunuş sayılmadı. Ekrana bakıp yineleyin.
notice-change-dropped = Bir değişiklik turnuvanın dosyasına artık uymadığı için kaydedilmedi.
notice-result-not-entered = Bu oyunun sonucu turnuvasına işlenemedi.
notice-saved = Kaydedildi.
notice-saving = Kaydediliyor…
notice-importing = İçe aktarılıyor…
notice-imported = İçe aktarıldı.
notice-left-out = Okunamayan oyun dışarıda bırakıldı.
notice-missing-letters = Kaydedildi, ama bazı harfler kutu olarak basılıyor.
notice-new-study = Bu artık bir çalışma. Oyun, oynandığı gibi duruyor.
notice-copied = Oyun kopyalandı.
notice-position-copied = Konum kopyalandı.
notice-rules-saved = Kurallar kaydedildi.
notice-draft-unsaved = Tahta henüz kaydedilemedi. Düzenlemeyi sürdürebilirsin.
notice-draft-back = Üzerinde çalıştığın tahta geri geldi.
notice-no-dialog = Bu masaüstü dosya penceresi açmıyor. zenity’yi kur ya da kopyalayıp yapıştır.
notice-other-graphics = Grafik sürücüsü başlatılamadı; oyun başka bir sürücü kullanıyor.
notice-restarted = Ekran sürücüsü sıfırlandı; Eyvan her şeyi kaydedip yeniden başladı.
notice-3d-slow = 3B görünüm yavaş kaldığı için kalitesi düşürüldü. Ayarlar’dan değiştirebilirsin.
notice-3d-failed = Grafik sürücüsü bunu çizemedi; tahta artık daha sade çiziliyor.

## Faults

fault-no-display = Eyvan, penceresini açacak bir ekran bulamadı. Onu grafik masaüstünden (X11 ya da Wayland) başlatın.
fault-no-keyboard-library = Eyvan sistemin klavye kitaplığını yükleyemedi. libxkbcommon0 ve libxkbcommon-x11-0 paketlerini kurup yeniden başlatın.
fault-no-interface = Eyvan { $name } için kullanabileceği bir grafik sürücüsü bulamadı. --graphics olmadan başlatırsanız sürücüyü kendisi seçer.
fault-no-mesa = Eyvan kullanabileceği bir grafik sürücüsü bulamadı. Ekran kartı olmadan da çalışan libegl1 ve libgl1-mesa-dri paketlerini ya da mesa-vulkan-drivers paketini kurup yeniden başlatın.
fault-no-adapter = Eyvan kullanabileceği bir grafik sürücüsü bulamadı. Sisteminizin grafik sürücüsünü güncelleyip yeniden başlatın.
fault-crash = Eyvan durmak zorunda kaldı ama oyununuz kayıtlı: yeniden başlatıp Devam et’i seçin. Sorunun ayrıntıları şu dosyada: { $log }
fault-crash-unlogged = Eyvan durmak zorunda kaldı: yeniden başlatıp Devam et’i seçin. Günlük yazılamadı; nedeni şu: { $cause }

## What is wrong with a file

file-line = satır { $line }
file-not-found = böyle bir dosya yok
file-forbidden = dosya ya da klasörü salt okunur veya bu kullanıcıya kapalı
file-disk-full = disk dolu
file-in-use = başka bir programda açık; o programda kapatın
file-away = bu klasör artık yok; USB bellekte ya da ağ sürücüsündeyse onu yeniden bağlayın
file-exists = bu adda bir dosya zaten var; başka bir ad seçin ya da önce onu silin
file-is-input = okunan dosya bu; üzerine yazılırsa yok olur; başka bir ad seçin
paper-missing-letters = bazı harfler bu bilgisayardaki hiçbir yazı tipinde olmadığı için kutu olarak basılıyor; uygun bir yazı tipi kurun ya da yazımı değiştirin: { $lines }
file-not-a-file = bu sıradan bir dosya değil; bir klasör, boru ya da aygıt
file-system = sistemin bildirdiği: { $report }
file-too-large = çok büyük: metin için sınır 1 MiB, birden çok oyun için toplam 32 MiB
file-not-text = bu düz metin değil; UTF-8 düz metin olarak kaydedin
file-empty = içi boş
file-newer-format = { $format } biçimi daha yeni bir Eyvan'a ait; bu dosyayı kullanmak için Eyvan'ı güncelleyin
file-not-a-players-name = oyuncu dosyalarının adı 16 onaltılık basamaktan oluşur; bu dosya kullanılmıyor
file-unknown-game = { $id } diye bir oyun yok; oyunlar: { $ids }
file-in-default = { $fault } (alan yazılmadığı için varsayılan değeri geçerli)
file-in-field = { $field } alanı: { $cause }
file-set-aside = { $cause } (dosya { $name } adıyla saklandı)
file-last-good = { $cause } (düzeltilene kadar son sağlam hâli kullanılıyor)

## What a file holds

file-is-theme = { $name } teması
file-is-rules = { $name } kuralları, { $columns } sütun, { $rows } sıra
file-is-record = { $rules } oyununun kaydı, hamle sayısı: { $moves }
file-is-games = { $count } oyun kaydı
in-game-number = { $number }. oyun: { $fault }
file-is-tournament = turnuva { $name }, oyuncu sayısı: { $players }
file-unused-tags = { $game }; saklanan ama kullanılmayan etiketler: { $names }
file-fits-game = { $message } (--game { $id } ile okunuyor)

## Faults in RON

ron-too-deep = parantezler { $most } kattan fazla iç içe
ron-open-text = { $start } metninin kapanış tırnağı yok
ron-ends-early = dosya erken bitiyor; bir kapanış parantezi mi eksik?
ron-unknown-field = { $found } diye bir alan yok; { $advice }
ron-unknown-choice = { $found } diye bir seçenek yok; { $advice }
ron-repeated-field = `{ $field }` alanı iki kez verilmiş
ron-missing-field = `{ $field }` alanı eksik
ron-other-type = `{ $expected }(…)` beklenirken { $found } bulundu
ron-expected = { $expected } beklenirken { $found } bulundu
ron-bad-value = { $value } buraya uygun bir değer değil
ron-dotted-field = { $found } noktayla yazılamaz; { $meant } yazın
ron-decimal-comma = { $found } sayısında virgül yerine nokta olmalı; { $meant } yazın
ron-a-text = çift tırnak içinde bir metin
ron-a-whole-number = bir tam sayı
ron-a-number-in-range = alanın sınırları içinde bir sayı
ron-a-number = 1.5 gibi bir sayı
ron-true-or-false = `true` ya da `false`
ron-a-name = tırnaksız bir ad
ron-an-escape = her ters eğik çizgi için `\\`
ron-the-end = dosyanın sonu
ron-did-you-mean = doğrusu `{ $name }` olabilir
ron-choices = geçerli adlar: { $names }

## Themes: faults and copies

theme-not-a-colour = { $text } bir renk değil; # ve altı onaltılık basamak yazın, örneğin "#1abc9c"
theme-out-of-range = { $value } sınırların dışında; { $least } ile { $most } arasında olmalı
theme-unknown = { $name } ne hazır bir tema ({ $ids }) ne de var olan bir tema dosyası
theme-circle = temel temalar döngü oluşturuyor: { $name } yine bu temaya dayanıyor
theme-too-many-bases = temel tema zinciri { $most } dosyadan uzun
theme-media-missing = { $name } bulunamadı; dosyalar tema dosyasının yanında aranır
theme-media-unreadable = { $name } okunabilen bir dosya değil
theme-media-too-large = { $name } çok büyük: sınır { $most } MiB
theme-not-a-picture = { $name } bozuk ya da bir PNG veya JPEG resmi değil
theme-too-many-pixels = { $name } çok büyük: sınır { $most } megapiksel. Daha küçük bir kopyasını kaydedip onu seçin
theme-not-a-sound = { $name } bozuk ya da bir WAV, Ogg Vorbis veya MP3 sesi değil
theme-not-a-model = { $name } bozuk ya da bir glTF 2 modeli (.glb veya .gltf) değil
theme-model-extension = { $name } için { $extension } gerekiyor, Eyvan bunu okuyamaz; modeli sıkıştırmadan yeniden dışa aktarın
theme-model-empty = { $name } içinde gösterilecek üçgen yok
theme-too-many-triangles = { $name } içinde çok fazla üçgen var: sınır { $most }
theme-too-many-parts = { $name } içinde çok fazla parça var: sınırlar { $objects } nesne, { $vertices } köşe, { $materials } malzeme ve { $textures } doku
theme-outside-pack = { $name } paketin dışında; bir paket yalnızca kendi dosyalarını kullanabilir
theme-pack-link = { $name } bir bağlantı; bir pakette yalnızca sıradan dosyalar olabilir
theme-pack-base = { $name } ne hazır bir tema ({ $ids }) ne de bu paketteki bir dosya
theme-pack-not-a-zip = bu dosya bozuk ya da bir zip dosyası değil
theme-pack-locked = { $name } parolalı ya da alışılmadık bir yöntemle sıkıştırılmış; sıradan bir zip oluşturun
theme-pack-no-theme = bu bir tema değil: en üstünde de tek klasörünün içinde de theme.ron yok
theme-pack-too-large = paket çok büyük: zip için sınır { $most } MiB
theme-pack-unpacks-too-large = paketin dosyaları çok büyük: sınır, açılmış hâlde toplam { $most } MiB
theme-pack-too-many-entries = pakette çok fazla öge var: sınır { $most } dosya ve klasör
theme-sound-too-long = { $name } çok uzun: sınır { $most } saniye
theme-copy-suffix = kopya
theme-copy-name = { $number ->
    [1] { $name } (kopya)
   *[other] { $name } ({ $number }. kopya)
}

## Faults in records

record-malformed-tag = { $text }, [Ad "değer"] biçiminde bir etiket değil
record-misspelt-tag = { $found } diye bir etiket yok; doğrusu `{ $meant }` olabilir
record-repeated-tag = `{ $tag }` etiketi bir oyunda iki kez verilmiş
record-bad-value = `{ $tag }` etiketi { $value } olamaz; örnekler: { $examples }
record-missing-tag = bu `{ $tag }` etiketi için bir de `{ $missing }` etiketi gerekli
record-tags-disagree = `{ $one }` ve `{ $other }` etiketleri birbiriyle çelişiyor
record-position = başlangıç konumu olanaksız: { $cause }
record-unclosed = { $start } ile açılan parantez kapanmıyor
record-too-deep = parantezler çok fazla iç içe
record-semicolon = { $text } hamle de olabilir yorum da; hamleleri boşlukla ayırın, yorumları { "{ }" } içine alın
record-not-a-move = { $text } bir hamle değil; örnekler: { $examples }
record-illegal = { $number }. hamle (`{ $move }`) { $rules } kurallarına aykırı: { $cause }
record-wrong-number = hamle numarası { $expected } olmalıyken `{ $found }` yazılmış; eksik hamle mi var?
record-move-missing = { $turn }. turda bir hamle eksik; sonraki hamleler yanlış oyuncuya yazılmış olur
record-late-number = `{ $found }` numarası geç kalmış: ondan önceki hamlelerle { $reached }. tur zaten başlamış; bir hamle iki kez mi yazıldı?
record-unnumbered = önceki hamlelerin hepsi numaralı, ama { $text } numarasız; eksik hamle mi var?
record-other-side-starts = bu oyunda ilk oyuncu { $found }. sıradan başlıyor, oysa { $rules } kurallarında { $expected }. sıradan başlar; sıraları tahtanın öbür ucundan sayın
record-in-brackets = hamlelerin hepsi parantez ya da yorum içinde kaldığı için oynanmıyor: { $text }
record-no-moves = etiketler var, ama hiç hamle yok
record-played-on =
    { $text } oyun bittikten sonra geliyor: { $number ->
        [0] daha ilk hamleden önce
       *[other] { $number }. hamlede
    } { $cause }
record-end-goal = kalelerden biri hedefine ulaşmış
record-end-no-stones = son taş da alınmış
record-end-no-move = oyunculardan birinin oynayacak hamlesi kalmamış
record-end-repetition = aynı konum üçüncü kez oluşmuş
record-end-quiet = taş almadan oynanabilecek hamle sayısı dolmuş
record-end-stated = oyunun sonucu yazılmış
record-after-the-end = { $text } oyun bittikten sonra geliyor
record-second-game = { $text } ile ikinci bir oyun başlıyor; oyunların arasına boş bir satır koyun, her oyunun etiketlerini de hamlelerinden önce yazın
record-too-many-games = çok fazla oyun var: bir dosya için sınır { $most }
record-result-against-moves = sonuç `{ $stated }` yazılmış, ama hamlelere göre oyun { $played } bitiyor
record-results-disagree = hamleler `{ $closing }` sonucuyla bitiyor, ama Result etiketinde `{ $tag }` yazıyor

## Why rules are impossible

spec-out-of-range = { $value } sınırların dışında ({ $least } ile { $most } arası)
spec-off-board = { $square } tahtanın dışında
spec-shared-start = iki kale de { $square } karesinde başlıyor
spec-start-on-goal = bir kale kendi hedefinde ({ $square }) başlıyor
spec-no-goal = { $player }. oyuncunun hedefi yok
spec-shared-figure = { $square } karesinde iki figür var

## Why a position is impossible

setup-notation = `{ $text }` konum yazımına uymuyor
setup-off-board = { $square } tahtanın dışında
setup-shared-square = { $square } üzerinde iki taş var
setup-wall-does-not-fit = { $wall } suru yerine sığmıyor
setup-shut-in = { $square } karesindeki kale hapsedilmiş
setup-too-many-walls = aynı boydan 40'tan fazla sur var
setup-no-figure = { $square } karesinde kullanılacak figür yok
setup-no-bonus = sıradaki oyuncunun ek hamle hakkı yok
setup-too-many-stones = { $player }. oyuncunun 12'den fazla taşı var
setup-both-won = iki oyuncu da kazanmış

## Why a move in a record is illegal

illegal-game-over = oyun bitti
illegal-wrong-game = bu oyunda böyle bir hamle yok
illegal-off-board = orası tahtanın dışında
illegal-too-far = taş yalnız komşu kareye gider
illegal-occupied = { $square } dolu
illegal-wall-in-the-way = { $wall } suru yolu kesiyor
illegal-no-jump = kale, { $over } üzerinden atlayacak kadar sıkışmış değil
illegal-no-long-wall = elde büyük sur kalmadı
illegal-no-short-wall = elde küçük sur kalmadı
illegal-only-across = surlar yalnız enine konabilir
illegal-overlaps = orada zaten { $wall } suru var
illegal-crosses = { $wall } suruyla kesişir
illegal-shuts-in = { $square } karesindeki kaleyi hapseder
illegal-last-step = { $square } karesindeki kaleye gidecek yer bırakmaz
illegal-cannon = topçu erişebildiği bir kareye gitmeli ya da pas geçmeli
illegal-horse = at bir sur almalı ya da pas geçmeli
illegal-no-horse = suru yalnız at alır
illegal-nothing-to-take = alınacak böyle bir sur yok
illegal-must-move = hamlesi olan oyuncu pas geçemez
illegal-not-your-stone = sıradaki oyuncunun { $point } noktasında taşı yok
illegal-no-loop = taş almak için bir halkadan dönmek gerekir; oraya giden halka yok
illegal-blocked = { $by } noktasındaki taş yolu kesiyor

## The coach

danger-win = Dikkat! Rakip sıradaki hamlesinde kazanabilir.
danger-capture = Dikkat! Rakip işaretli taşı alabilir.
danger-wrong-goal = Orası rakibin hedefi! Çizgiyi izle, kendi hedefine git.
turns-the-game = Bu hamle rakibi öne geçirir.
ask-take-back = Geri almak ister misin?
take-back = Geri al
keep-move = Hayır, devam et
plan-goal = İşaretli hedefe doğru git.
plan-cannon = Topçuya doğru git: seni ileri taşır.
plan-horse = At resmine doğru git: bir sur alırsın.
plan-point = Bu taşı işaretli noktaya götür.
plan-stone = İşaretli taşın peşine düş.
plan-exchange = İşaretli noktada taş almaya devam et.
plan-changed = Yeni plan! { $plan }
plan-steps = Oku takip et: { $steps } adım kaldı.
do-castle = Kaleni okun gösterdiği yere götür.
do-long-wall = Okun gösterdiği yere büyük sur koy.
do-short-wall = Okun gösterdiği yere küçük sur koy.
do-take-wall = İşaretli suru al.
do-take-from-hand = Rakibin rafından bir sur al.
do-pass = Bu kez pas geç.
do-step = Taşı okun gösterdiği yere götür.
do-capture = Halkadan dön, taşı al.

## Why the hint’s move is good

# A stone’s point takes no suffix, since the suffix depends on how the point is read aloud.

hint-wins = Bu hamleyle kazanırsın!
hint-only-move = Oynayabileceğin tek hamle bu.
hint-stops-their-win = Rakip kazanmak üzere. Bu hamle onu durdurur.
hint-lengthens-their-way = Bu sur rakibin yolunu { $steps } adım uzatır.
hint-guards-own-way = Bu sur, yolunu rakibin surlarından korur.
hint-prepares-wall = Bundan sonra bir sur daha koyarsan rakibin yolu { $steps } adım uzayabilir.
hint-shuts-their-goal = Bu suru koyarsan rakip { $goal } hedefine gidemez.
hint-puts-off-their-goal = Rakibin { $goal } hedefine giden yolu { $steps } adım uzar.
hint-forestalls-wall = Rakip bir surla yolunu { $steps } adım uzatabilirdi. Bu sur onu önler.
hint-keeps-them-from-cannon = Bu sur rakibi topçudan uzak tutar.
hint-keeps-them-from-horse = Bu sur rakibi attan uzak tutar.
hint-narrows-their-way = Rakibin kısa yolları azalır; önünü kesmek kolaylaşır.
hint-closes-own-detour = Bu suru koyarsan rakip seni o uzun yoldan dolaştıramaz.
hint-heads-for-cannon = Topçuya yaklaşırsın.
hint-heads-for-horse = Atın karesine yaklaşırsın.
hint-shortens-own-way = Hedefe yaklaşırsın: { $left } adım kalır.
hint-jumps = Rakibin üstünden atlarsın.
hint-reaches-cannon = Topçunun karesine gelirsin, bir daha oynarsın.
hint-reaches-horse = Atın karesine gelirsin, bir sur alabilirsin.
hint-opens-own-way = Bu suru alırsan yolun { $steps } adım kısalır.
hint-gains-wall = Bu suru alırsan senin olur.
hint-takes-their-wall = Rakibin elinden bir sur eksilir.
hint-keeps-bonus = Pas geçersen hakkın sonraya kalır.
hint-captures = { $stone } taşını alabilirsin.
hint-escapes-capture = Rakip { $stone } taşını alabilir. Bu hamle onu kurtarır.
hint-guards = { $stone } taşını korursun: rakip alırsa sen de alırsın.
hint-offers-trade = Rakip { $stone } taşını alırsa sen de onun taşını alırsın.
hint-threatens = Rakip dikkat etmezse { $stone } taşını alırsın.
hint-leaves-corner = Köşedeki taş hiç taş alamaz. Onu çıkar.
hint-joins-both-circuits = Buradan hem küçük hem de büyük halkaya yol var.
hint-takes-loop = Halkaya giden bir yolu daha tutarsın.
hint-reaches-crossing = Buradan dört yol da halkaya gider.
hint-makes-room = Taşlarına yer açılır.
hint-nears-middle = Bu taş ortaya yaklaşır. Yollar orada buluşur.
hint-prepares = Bu hamle ileride işine yarar.

## Faults in class lists

list-no-names = hiç ad bulunamadı; her satıra bir ad yazın ya da adların sütununa Adı başlığını koyun
list-too-many = çok fazla ad var: bir sınıfta ya da turnuvada en çok { $most } oyuncu olur
list-too-many-cells = çok büyük: bir listede en çok { $rows } satır ve { $cells } hücre olabilir; yalnızca gereken sınıfları bırakın
list-too-long-to-paste = yapıştırmak için çok uzun; listeyi dosya olarak açın
list-too-heavy = bu çalışma kitabını okumak çok fazla bellek ya da zaman istiyor; listeden çok uzakta unutulmuş bir hücre olabilir; xlsx ya da CSV olarak yeniden kaydedin
list-web-page = bu bir çalışma kitabı değil, web sayfası (HTML ya da XML); Excel’de açıp xlsx olarak kaydedin ya da adları oradan kopyalayın
list-which-column = adın hangi sütunlarda olduğu belli değil: { $cells }; --columns ile belirtin, örneğin --columns 1,2
list-no-such-column = listenin { $column }. sütunu boş
list-which-class = bu listede birkaç sınıf var: { $classes }; birini --class ile seçin ya da --class all ile hepsini alın
list-no-such-class = listede { $name } diye bir sınıf yok; olanlar: { $classes }
list-left-out = { $line }. satır öğrenci sayılmadı: { $text }
list-open-quote = burada açılan tırnak işareti kapanmıyor
list-too-large = çok büyük: çalışma kitabı için sınır { $most } MiB
list-not-a-workbook = bu çalışma kitabı bozuk ya da parolalı; xlsx ya da CSV olarak yeniden kaydedin

## What a tournament refuses

tournament-too-few = turnuva için en az { $least } oyuncu gerekir; burada { $count } oyuncu var
tournament-too-many = turnuvada en çok { $most } oyuncu olur; burada { $count } oyuncu var
tournament-exact-rounds = { $players } oyuncuyla bu turnuva tam { $most } tur sürer
tournament-rounds-range = { $players } oyuncuyla İsviçre sisteminde en az { $least }, en çok { $most } tur eşleştirilebilir
tournament-not-paired = henüz eşleştirilip başlamış bir tur yok
tournament-no-such-board = bu masada maç yok; bu turun son masası { $boards }
tournament-result-missing = { $round }. turda { $board }. masanın sonucu henüz girilmedi
tournament-round-begun = bu turda sonuç girilmiş; yeniden eşleştirmek için önce sonuçları silin
tournament-too-few-present = burada ikiden az oyuncu var
tournament-no-pairing = buradaki oyuncular kurallara uygun biçimde yeniden eşleştirilemiyor; gelmeyenleri bekleyin ya da turnuvayı bitirin
tournament-is-over = bütün turlar oynandı; turnuva bitti
tournament-is-not-over = turnuva henüz bitmedi
tournament-no-such-player = bu turnuvada { $name } adında bir oyuncu yok
tournament-has-result = bu masa için başka bir sonuç girilmiş; o sonuç geçerli
tournament-pairing-changed = bu iki oyuncu o turda artık eşleşmiyor
tournament-replaced = dosyada artık başka bir turnuva ya da bunun eski bir hâli var
tournament-unsound-round = { $round }. turda ya hiç masa yok ya da bilinmeyen veya iki kez yazılmış bir oyuncu var
tournament-unsound-players = `players` ile `attendance` listelerindeki oyuncu sayısı aynı değil
tournament-not-in-round = yer değiştirmek için bu turdan iki ayrı oyuncu gerekir
tournament-has-played = birinin bu turdaki sonucu girilmiş; önce onu silin
tournament-nothing-to-undo = geri alınacak bir değişiklik yok
tournament-tie-length = maç sayısı 1, 2, 3 ya da 5 olabilir ve yalnızca eleme usulünde seçilir
tournament-bracket-is-set = bu, eşleştirilmiş eleme tablosuna uymuyor; önce eşleştirmeleri geri alın
tournament-no-teams = bu turnuvada sınıflar birbirine karşı oynamıyor
tournament-no-such-team = bu turnuvada { $name } adında bir takım yok

## Columns of tables

column-rank = Sıra
column-name = Adı Soyadı
column-school-number = Okul No
column-points = Puan
column-games = Maç
column-buchholz-cut-1 = Buchholz −1
column-buchholz = Buchholz
column-sonneborn-berger = Sonneborn-Berger
column-board = Masa
column-first = Başlayan
column-second = İkinci oynayan
column-result = Sonuç
column-rating = Oyun puanı
column-solved = Çözülen bulmaca
column-puzzle-rating = Bulmaca puanı
column-missed = Zorlandığı bulmacalar

## Tournaments

tournaments = Turnuvalar
no-tournaments = Ahşap takımlarla, bu ekranda ya da ikisinde birden İsviçre sistemi, lig usulü veya eleme usulü turnuva düzenleyin. Her değişiklik hemen kaydedilir; turnuvaya haftaya da devam edebilirsiniz.
new-tournament = Yeni turnuva
open-tournament = Bir turnuva dosyası aç
ask-unlist = Bu listeden çıkarılsın mı? Dosyası yerinde kalır.
tournament-waiting = Dosyasına ulaşılamıyor; kaydedilmeyi bekleyen değişiklikler var
ask-drop-changes = Listeden çıkarılsın ve henüz kaydedilmemiş değişiklikler silinsin mi?
tournament-over = Bitti
tournament-not-begun = Başlamadı
tournament-name = Turnuvanın adı
who-enters = Hangi sınıflar oynuyor?
pupils-entered = { $count } oyuncu. Gelmeyenleri sonraki adımda işaretleyebilirsiniz.
system = Eşleştirme
swiss-means = Birkaç tur oynanır; puanı eşit olanlar karşılaşır. Kimse elenmez.
round-robin-means = Herkes herkesle bir kez oynar.
rounds = Tur sayısı: { $count }
round-minutes = Tur süresi: { $count } dakika
who-is-here = Kimler burada?
roll-call-how = Gelmeyenlerin adına dokunun.
round-how = Üstteki başlar. Kazanana, beraberlikte ½ düğmesine dokunun. Silmek için yine dokunun.
pairing-outdated = Gelen ya da giden var. Yeniden eşleştirin: yalnızca onların masası değişir.
sitting-out = Boş geçen: { $names }
play-on-screen = Bu masayı ekranda oynat
back-to-round = Turnuva
pair-round = { $number }. turu eşleştir
results-missing = Beklenen sonuç: { $count }
pair-again = Yeniden eşleştir
ask-pair-again = Bu tur yeniden eşleştirilsin mi? Masalar değişebilir.
earlier-round = Önceki tur
later-round = Sonraki tur
pairings = Eşleşmeler
print = Yazdır
start-countdown = Geri sayımı başlat
pause-countdown = Geri sayımı duraklat
reset-countdown = Geri sayımı sıfırla
entrants = Oyuncular
entrants-how = Gelmeyen ya da dönen için ada, turnuvadan ayrılan için kapıya dokunun. Ardından Yeniden eşleştir, süren turu düzeltir.
is-away = Gelmedi
has-left = Ayrıldı
add-latecomer = Geç geleni ekle
latecomers-more = { $count } kişi daha var. Bulmak için adını yazın.
end-tournament = Şimdi bitir
ask-end-tournament = Turnuva şimdiye dek oynanan turlarla bitirilsin mi?
reopen-tournament = Turnuvaya devam et
podium = Kürsü
points = { $points } puan
swiss = İsviçre sistemi
round-robin = Lig usulü
tournament-usual-name = { $game } turnuvası
tournament-summary = { $system } · { $players } oyuncu · { $rounds } tur
round-of = Tur { $number } / { $total }
bye = Bu turu boş geçiyor
standings = Sıralama
standings-during = { $number }. tur sürerken sıralama
standings-after = { $number }. turdan sonra sıralama
standings-final = Son sıralama
knockout = Eleme usulü
knockout-means = Kaybeden elenir. Oyun puanı en yüksek olanlar en son karşılaşır. Bir karşılaşma için iki oyuncu yeter.
best-of = { $count ->
    [1] Tek maç
   *[other] { $count } maç
}
decider-means = Eşitlikte bir maç daha oynanır. O maça başlayan, kazanamazsa elenir.
decider-how = Üstteki başlar ve kazanmak zorundadır: beraberlikte alttaki kazanmış sayılır.
bracket = Eleme tablosu
stage = { $players ->
    [2] Final
    [4] Yarı final
    [8] Çeyrek final
   *[other] Son { $players }
}
stage-game = { $stage }: maç { $number } / { $length }
stage-decider = { $stage }: eşitlik maçı
stage-winner = Kazanan
pair-first-games = İlk maçları eşleştir
pair-next-games = Sonraki maçlara geç
play-final = Final oynat
finalists = İlk { $count } oyuncu
final-too-early = Turnuva henüz bitmedi; bu sıralama değişebilir.
final-cuts-tie = Son finalistle aynı sırada olup dışarıda kalanlar: { $names }. Oyuncu sayısını artırabilir ya da dışarıda kalacakları ayrıldı olarak işaretleyebilirsiniz.
tournament-final-name = { $name }: finaller
entrants-how-knockout = İlk eşleştirmede gelmeyenler tabloya alınmaz. Sonrasında masanın numarasına dokunup hükmen sonuç girin.
class-against-class = Sınıflar yarışsın: İsviçre sisteminde sınıf arkadaşları olabildiğince eşleşmez
teams-differ = Sınıfın puanı öğrencilerinin toplamıdır; kalabalık sınıf avantajlı olur.
column-team = Takım
column-round = { $number }. tur
team-points = { $rank }. { $name } ({ $points } puan)
turnout-bye = boş geçti
lead-has-played = Önde, çünkü { $name } hiç maç oynamadı.
lead-buchholz-cut-1 = { $name } ile eşit puanda, ama rakipleri daha güçlüydü.
lead-buchholz = { $name } ile eşit puanda, ama rakipleri biraz daha güçlüydü.
lead-sonneborn-berger = { $name } ile eşit puanda, ama puanını daha güçlülerden aldı.
lead-direct-games = { $name } ile eşit puanda, ama eşitler arasındaki maçlarda üstün.
lead-unplayed-rounds = { $name } ile eşit puanda; sırayı oynanmayan turlar belirledi.
lead-shared = { $name } ile her bakımdan eşit.
board-more = Hükmen sonuç ya da yer değiştirme
board-number = { $number }. masa
did-not-come = { $name } gelmedi
nobody-came = İkisi de gelmedi
forfeit-means = Gelen hükmen kazanır. Puanı alır, ama maç oynamış sayılmaz.
swap = { $name } yer değiştirsin
swap-with = { $name } kiminle yer değiştirsin?
ask-swap-anyway = Bu bir kuralı bozuyor. Yine de yer değiştirsinler mi?
breach-rematch = { $one } ile { $two } daha önce karşılaştı.
breach-classmates = { $one } ile { $two } aynı sınıfta.
breach-second-bye = { $one } daha önce de bir turu boş geçti.
breach-imbalance = { $one } ya çok sık ya da çok seyrek başlamış olur.
history = Geçmiş
history-how = Son değişiklik en üstte. Değişiklikler birer birer geri alınır.
history-empty = Henüz bir değişiklik yok.
undo-change = Son değişikliği geri al
change-undone = Geri alındı: { $change }
change-pair = { $one } – { $two }
change-result = { $pair }  { $new }
change-cleared = { $pair }  { $old } silindi
change-corrected = { $pair }  { $old } yerine { $new }
change-present = { $one } geldi
change-away = { $one } gelmedi
change-left = { $one } ayrıldı
change-entered = { $one } eklendi
change-swapped = { $one } ile { $two } yer değiştirdi
change-paired = { $number }. tur eşleştirildi
change-paired-again = Tur yeniden eşleştirildi
change-rounds = { $old } yerine { $new } tur
change-ended = Turnuva bitirildi
change-reopened = Turnuva yeniden açıldı

## On paper

side-white = Beyaz
side-black = Siyah
diagram-cannon = Sıra: { $name }; şimdi topçuyu kullanabilir
diagram-horse = Sıra: { $name }; şimdi atla bir sur alabilir
diagram-spent = Kullandığı: { $figures }
diagram-none-spent = Kullandığı: yok
diagram-cannons = topçu
diagram-horses = at
diagram-on-cannon = Topçu karesinde
diagram-on-horse = At karesinde
task-best-move = En iyi hamleyi bul.
worksheet-title = Bulmacalar
worksheet-task = Soru { $number }: { $task }
worksheet-name = Adı Soyadı
worksheet-answer = Yanıt:
worksheet-answers = Yanıtlar
worksheet-too-few = { $wanted } bulmaca istendi, ama bu seçime uyan yalnızca { $available } bulmaca var
worksheet-no-game = { $id } için bulmaca yok; bulmacası olan oyunlar: eyvan, surakarta
worksheet-no-kind = bu oyunda { $kind } türünde bulmaca yok; türleri: { $kinds }
answers-note = Rakibin karşılıkları ayraç içindedir. Artı işareti aynı sıradaki hamleleri birleştirir. İlk hamleden sonra başka yollar da olabilir.
answer-others = İlk hamle olarak şunlar da doğru: { $moves }
answer-deed = { $what ->
    [castle] kaleyi { $to } karesine götür
    [ride] topçuyla { $to } karesine git
    [long] içi boş çizilen büyük suru koy
    [short] içi boş çizilen küçük suru koy
    [take] çarpı konan suru al
    [hand] karşı tarafın elinden bir sur al
    [pass] pas geç
    [step] { $from } taşını { $to } noktasına götür
   *[capture] { $from } taşıyla halkadan dolaşıp { $to } taşını al
}
answer-first = Yanıt: { $deed }
answer-then = , sonra { $deed }
answer-reply = {" "}(rakip şöyle oynayabilir: { $deed })
easy-how-eyvan = Cevabını tahtaya çiz: hamle için ok, yeni sur için kalın çizgi, aldığın sur için çarpı.
easy-how-surakarta = Cevabını tahtaya çiz: taşın yolunu kaleminle göster. Tek çizgi ile çift çizgi iki ayrı yoldur.
easy-key-how = Çözenin hamleleri siyah, rakibinkiler gridir. İlk hamleden sonra başka yollar da olabilir.
easy-key-first-move = İlk hamle çizilmiştir. Ondan sonra başka yollar da olabilir.
taught-all = Bütün dersler işlendi
taught-up-to = Son işlenen ders: { $count }. { $title }
answer-proved = { $move } (bilgisayar bunun kazandığını kanıtladı)
answer-unproved = { $move } (bilgisayarın seçimi; kanıtlanmış değil)
grade-easy = Kolay
grade-medium = Orta
grade-hard = Zor
key-white-goal = Beyazın hedefi
key-black-goal = Siyahın hedefi
notation-eyvan = Kale hamlesi için gittiği kareyi yaz: e5. Büyük sur ya e3 ile f3’ün üstünde (e3h) ya da e3 ile e4’ün sağında (e3v) durur. Yalnız e3’teki küçük sur için s ekle (e3hs); at bir suru alırsa başına x koy (xe3h).
notation-surakarta = Adımı b2-b3, taş almayı b2xe5 biçiminde yaz. Düz çizgi ile çift çizgi iki ayrı yoldur.
paper-notation = Hamleleri yazmak
paper-stones-start = Her oyuncunun taşları kendine en yakın iki sıraya dizilir.
paper-white-starts = Beyaz başlar.
paper-rule-goal-text = Kaleni, içinde kendi renginde bir nokta olan kapıya ilk götüren sen ol.
paper-rule-eyvan-house-text = Hiç hamlen yoksa pas geçersin. Aynı konum üçüncü kez gelirse oyun berabere biter.
paper-rule-capture-text = Düz ya da çift çizgili yol boyunca, kavşaklarda sapmadan ilerle ve en az bir halkadan dön. Karşına çıkan ilk taş rakibinse onu alıp yerine geçersin. Yoldaki başka her taş seni durdurur. Taş almak zorunlu değildir.
cut-out-board = Oyun tahtası. Beyaz, 1. sıranın olduğu yanda oturur.
cut-out-pieces = Parçalar. İki sayfayı da aynı ölçekte yazdırın, kartona yapıştırın ve parçaları kesin.
certificates = Belgeler
certificate-merit = Başarı Belgesi
certificate-taking-part = Katılım Belgesi
certificate-place = { $place ->
    [1] birinci olmuştur
    [2] ikinci olmuştur
   *[other] üçüncü olmuştur
}
certificate-took-part = turnuvaya katılmıştır
certificate-score = { $game } · { $games } maç
certificate-date = Tarih
certificate-teacher = Öğretmen
certificate-head = Okul Müdürü
letterhead = Okul ve imzalar
school-name = Okulun adı
teacher-name = Öğretmenin adı
head-name = Okul müdürünün adı
letterhead-kept = Adlar bir dahaki sefer için saklanır.
date-example = Tarihi { $date } biçiminde yazın.

## The teacher’s classes

teacher = Öğretmen
classes = Sınıflar
no-classes = Sınıf, bir grup oyuncudur. Öğrencilerinizin adlarını yazın, yapıştırın ya da okulun listesini açın. Sonra ilerlemelerini izleyin ve turnuva düzenleyin.
new-class = Yeni sınıf
class-name = Sınıfın adı, örneğin 5-A
class-unnamed = Sınıf { $number }
class-table = Sınıf
pupil-count = { $count } öğrenci
add-pupils = Öğrenci ekle
open-list = Liste aç
names-hint = Her satıra bir ad
names-read = Okunan ad: { $count }
names-preview-hint = Adlar eklenmeden önce burada görünür. Liste metin, CSV ya da Excel dosyası olabilir; başlıkları ve numaraları silmeniz gerekmez.
list-how = Bir sütunu ya da satırı almak veya çıkarmak için ona dokunun. Bayrak yeni bir sınıf başlatır.
list-mark-names = Ad bulunamadı. Adların sütununun başına ve öğrenci olan satırlara dokunun.
list-check-columns = Adın hangi sütunlarda olduğu belli değil. İşaretli olanlara bakın; değiştirmek için dokunun.
list-choose = Bu listede { $count } sınıf var. İstediklerinizi seçin.
list-class-known = Bu adda bir sınıf zaten var. Ona eklemezseniz ikinci bir sınıf açılır.
surname-first = Listede soyadı önce yazılmış
choose-classes = Hangi sınıflar?
all-classes = Hepsi
one-class = Hepsini tek sınıf yap
join-known-class = Aynı addaki kayıtlı sınıfa ekle
all-namesakes = Zaten kayıtlı adlar ({ $count }) aynı kişiler
last-list = Son listeyi geri getir
column-is-name = Ad
column-is-number = No
class-begins = Burada bir sınıf başlıyor
add-them = { $count } kişiyi ekle
namesake-new = Aynı adla yeni bir oyuncu
namesake-player = Önceden kayıtlı oyuncu
namesake-in-this-class = Zaten bu sınıfta
namesake-in-class = { $class } sınıfındaki öğrenci
rename-class = Sınıfın adını değiştir
delete-class = Sınıfı sil
ask-delete-class = { $name } sınıfı silinsin mi?
delete-pupils-too = Öğrencilerini de sil
keep-pupils-note = Öğrencileri, bütün yaptıklarıyla birlikte oyuncu olarak kalır.
delete-pupils-note = Başka bir sınıfta da olmayanlar dersleri, puanları ve oyunlarıyla birlikte çöp kutusuna gider.
lessons-finished = Bitirdiği dersler
play-as-pupil = Bu öğrenci olarak oyna
remove-pupil = Sınıftan çıkar
ask-remove-pupil = { $name } sınıftan çıkarılsın mı?
remove-pupil-note = Bütün ilerlemesiyle oyuncular arasında kalır. Geri almak için adını bir sınıfa ekleyin ve var olan oyuncuyu seçin.
rename-pupil = Adını değiştir
pupil-name = Öğrencinin adı soyadı
move-pupil = Başka sınıfa taşı
move-pupil-to = { $name } hangi sınıfa taşınsın?
no-other-class = Henüz başka bir sınıf yok.
erase-pupil = Kalıcı sil
erase-instead = Çöpe atmadan kalıcı sil…
ask-erase = { $name } kalıcı olarak silinsin mi?
erase-note = Çöp kutusuna gitmez. Adı ve okul numarası buradaki bütün dosyalardan silinir; oyunları adsız kalır. Yedeklerde ve başka bilgisayarlarda durmaya devam eder.
erase-sure = Geri alınamayacağını biliyorum
erased = Silindi. Adı yedeklerde ve başka bilgisayarlarda durmaya devam eder.
list-leavers = { $class } sınıfından bu listede olmayanlar: { $names }
in-no-class = Diğerleri
games-on-wood = Bunlardan ahşap tahtada oynanan: { $count }
work = Ödev
work-of = { $class }: ödev
choose-work = Ödev seç
set-work = Ödevi ver ({ $count })
no-work = Ders, bulmaca ve bir hayvan seçin. Bunlar her öğrencinin sıradaki adımı olur; kimin ne yaptığı bu sayfada görünür.
work-animal = Bir hayvana karşı oyun
work-puzzles-how = Her dokunuş, seçilen derslere uygun bir bulmaca ekler.
work-no-puzzle = Bu derslerle çözülebilecek, o zorlukta başka bulmaca yok. Daha ileri bir ders de seçin.
work-puzzle-number = Bulmaca numarası
add-puzzle = Ekle
work-chosen = Bu sırayla
work-chosen-how = Çıkarmak için dokunun. En çok { $most } tane seçilebilir.
clear-work = Hepsini çıkar
work-game = Oyun: { $name }
work-done = { $done } / { $total } bitti
work-other-class = başka ödevi var
work-alone = yardımsız
work-helped = yardımla
work-hints = { $count } ipucu
work-wrong = { $count } yanlış
work-won = kazandı
work-drawn = berabere
work-lost = kaybetti
next-assignment = Öğretmeninden: { $game }
keeping = Kilit ve yedek
pin-heading = Kilit
pin-about = PIN; sonuçları, eşleştirmeyi, silmeyi, ad değiştirmeyi ve bu sayfaları korur. Çocukları durdurur, ama oyunun dosyalarını açabilen birini durdurmaz.
set-pin = PIN koy
change-pin = PIN’i değiştir
remove-pin = PIN’i kaldır
lock = Şimdi kilitle
unlock = Kilidi aç
pin-ask = PIN’i girin
pin-why = Burası öğretmenler ve veliler içindir. PIN unutulduysa öğretmen kılavuzuna bakın.
pin-wrong = PIN yanlış.
pin-wait = PIN yanlış. Yeniden denemek için yarım dakika bekleyin.
pin-new = Bir PIN seçin
pin-length = 4 ile 8 arasında rakam girin.
pin-again = Bir kez daha girin
pin-differs = İkisi aynı değildi. Baştan girin.
pin-reset = Unutursanız oyunun klasöründeki pin.ron dosyasını silin.
delete-digit = Bir rakam sil
enter-pin = Tamam
notice-pin-unsaved = PIN henüz kaydedilemedi. Eyvan denemeyi sürdürüyor.
notice-pin-unread = PIN okunamadı.
bin = Çöp kutusu
bin-about = Silinenler { $days } gün burada durur.
bin-empty = Boş. Silinenler { $days } gün burada durur.
bin-days-left = { $days } gün kaldı
put-back = Geri getir
backups = Yedekler
backups-about = Yedek, ilerlemeyi başka bir bilgisayara taşır. Birleştirince yeni olanlar eklenir, hiçbir şey silinmez. Tek bir sınıfın ya da öğrencinin yedeği sınıfın sayfasından alınır.
back-up = Her şeyi yedekle
back-up-class = Yedekle
back-up-pupil = Yedekle
backup-file = eyvan-yedek
backup-file-class = eyvan-sinif
backup-file-pupil = eyvan-ogrenci
merge-backup = Yedekle birleştir
merge-heading = Bu yedekten eklenecekler
merge = Birleştir
merge-nothing = İçinde yeni bir şey yok.
merge-classes = Yeni ya da değişen sınıflar ({ $count }): { $names }
merge-new-players = Yeni oyuncular ({ $count }): { $names }
merge-advanced = Yeni kaydı olan oyuncular ({ $count }): { $names }
merge-exercises = Yapılan ders ve bulmaca: { $count }
merge-results = Oyun sonucu (her oyuncu için ayrı sayılır): { $count }
merge-work = Öğretmenin verdiği ödev
merge-games = Kayıtlı oyun: { $count }
merge-studies = Çalışma: { $count }
merge-tournaments = Turnuva: { $count }
merge-rules = Kural dosyası: { $count }
merge-themes = Tema ve tema dosyası: { $count }
merge-settings = Ayarlar (bir sonraki açılışta geçerli olur)
merge-twins = İki tarafta da değiştiği için iki kopya kalacak: { $count }
merge-namesakes = Buradaki aynı adlı oyuncudan ayrı açıldığı için ayrı kalacak ({ $count }): { $names }
merge-erased-here = Kalıcı silindiği için alınmayan öğrenci: { $count }
merge-erased-there = Öbür bilgisayarda kalıcı silinmiş, ama burada duruyor ({ $count }): { $names }
bring-erased-back = Kalıcı silinen öğrencileri geri getir
backup-is-none = bu bir Eyvan yedeği değil ya da yarım kalmış
backup-damaged = yedek bozuk
backup-too-large = çok büyük: bir yedekte en çok { $files } dosya ve { $total } MB, tek dosyada en çok { $each } MB olur
backup-stranger = yedekte bu adda bir dosya olamaz; onu zip’ten çıkarın
backup-unsound-fact = bir satırda olanaksız bir zaman ya da oyun klasörü dışında bir dosya var
backup-no-such-player = { $name } adında bir oyuncu yok
backup-no-such-class = { $name } adında bir sınıf yok
backup-several-classes = { $name } adında birden çok sınıf var; birinin adını değiştirin
notice-working = Biraz bekleyin…
notice-merged = Tamam. Hepsi yerinde.
notice-not-merged = Hepsi eklenemedi. Hiçbir şey kaybolmadı; yeniden deneyebilirsiniz.
notice-backup-partial = Yedek kaydedildi, ama okunamayanlar içinde yok.
shared-folder = Bilgisayar sınıfı için ortak klasör
shared-folder-about = Her bilgisayarda okul ağındaki aynı klasörü seçin. Oyuncular, sınıflar ve turnuvalar hepsinde ortak olur.
choose-shared-folder = Klasörü seç
stop-sharing = Ortak klasörü bırak
ask-share-folder = Oyuncular bu klasörde mi tutulsun?
take-players-there = Bu bilgisayardaki oyuncuları ve oyunları da oraya ekle
notice-start-again = Klasör değişikliğinin geçerli olması için Eyvan’ı kapatıp yeniden açın.
notice-not-shared = Ortak klasör seçimi okunamadığı için ortak klasör kullanılmıyor.
export-csv = CSV olarak kaydet
export-turkish-csv = Türkçe Excel için

## The teacher’s pages to print

paper = Çıktılar
worksheet = Bulmacalı çalışma kâğıdı
grade-any = Karışık
kind-any = Her tür
worksheet-count = { $available } bulmacadan { $count } tanesi
print-worksheet = Yanıtlarıyla PDF hazırla
board-and-rules = Tahta ve kurallar
print-board = Kesilecek tahta ve parçalar
print-rules = Tek sayfada kurallar
own-positions = Kendi konumlarınız
own-positions-how = Düzenleyicide kaydettiğiniz konumlar burada listelenir. Yorumu ya da adı soru, girdiğiniz hamleler de yanıt olur.
print-positions = PDF hazırla ({ $count } seçili)
