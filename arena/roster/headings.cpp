#include "arena/roster/headings.hpp"

#include <array>

#include "arena/support/pattern.hpp"
#include "arena/support/unicode.hpp"

namespace seabattle::roster {
namespace {

/// In lower case, and with nothing but letters and digits.
constexpr std::array<std::pair<Heading, std::string_view>, 10> known_headings{{
    {Heading::name,
     "name names fullname student students studentname displayname learner pupil vollständigername schüler "
     "nom nomcomplet "
     "élève étudiant nombre nombrecompleto alumno estudiante nome nomecompleto aluno naam volledigenaam namn "
     "navn nimi "
     "imięinazwisko adsoyad полноеимя фио студент 姓名 氏名 名前 이름"},
    {Heading::given_name,
     "firstname first givenname forename vorname prénom prenom voornaam förnamn fornavn etunimi imię jméno "
     "имя 名"},
    {Heading::family_name,
     "lastname last surname familyname nachname familienname nomdefamille apellido apellidos cognome "
     "sobrenome apelido "
     "achternaam efternamn etternavn efternavn sukunimi nazwisko příjmení фамилия 姓"},
    {Heading::email,
     "email emails emailaddress mail studentemail emailadresse mailadresse courriel adressedecourriel "
     "adressemail correo "
     "indirizzoemail endereçodeemail adresemail correoelectrónico direccióndecorreo emailadres epost "
     "sähköposti почта адресэлектроннойпочты "
     "メールアドレス 邮箱"},
    {Heading::id,
     "id userid identifier identifiant identificador identificativo identificatie identyfikator "
     "идентификатор"},
    {Heading::student_id,
     "sisuserid studentid sid studentnumber studentno idnumber orgdefinedid matrikelnummer idnummer "
     "numérodidentification "
     "numéroétudiant númerodeid matrícula matricola studentnummer индивидуальныйномер 学号 学籍番号 학번"},
    {Heading::login,
     "sisloginid username login loginid netid benutzername anmeldename nomdutilisateur nombredeusuario "
     "gebruikersnaam логин"},
    {Heading::group, "group groupname team teamname gruppe groupe équipe grupo equipo gruppo groep группы"},
    {Heading::section, "section"},
    {Heading::mark,
     "grade points score mark bewertung punkte note calificación nota valutazione voto cijfer оценка 評点 "
     "成绩"},
}};

bool is_among(const std::string& text, std::string_view words) {
    const std::string plain = replaced(case_folded(text), R"([\W_]+)", "");
    return !plain.empty() && (" " + std::string(words) + " ").find(" " + plain + " ") != std::string::npos;
}

}  // namespace

std::optional<Heading> heading_of(const std::string& text) {
    constexpr std::size_t longest_heading = 80;
    for (const auto& [heading, words] : known_headings) {
        if (text.size() <= longest_heading && is_among(text, words)) {
            return heading;
        }
    }
    return std::nullopt;
}

bool is_participant(const std::string& word) {
    return is_among(
        word,
        "participant teilnehmerin teilnehmer participante partecipante deelnemer deltagare deltaker "
        "deltager osallistuja uczestnik účastník участник 参加者");
}

}  // namespace seabattle::roster
