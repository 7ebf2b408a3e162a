import "./practice.css";
import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api/client";
import { Page } from "../../components/Page";
import { Query } from "../../components/Query";
import { PastSessions } from "./PastSessions";
import { PersonaCard } from "./PersonaCard";

export default function Practice() {
  const personas = useQuery({
    queryKey: ["personas"],
    queryFn: () => unwrap(api.GET("/api/personas")),
  });
  return (
    <Page
      title="Who would you like to talk with?"
      intro="Every client here is simulated. Mistakes hurt no one, and you can stop at any time."
    >
      <Query query={personas} empty="No client is open for practice yet. Ask your teacher.">
        {(list) => (
          <ul className="grid">
            {list.map((persona) => (
              <PersonaCard key={persona.id} persona={persona} />
            ))}
          </ul>
        )}
      </Query>
      <PastSessions />
    </Page>
  );
}
